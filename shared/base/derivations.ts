/** One remembered value. */
interface Cell {
  value: unknown;
  workOut(): unknown;
  same(a: unknown, b: unknown): boolean;
  /** The cells that it read, in order. An input reads the world instead, so it has none and is always asked again. */
  sources: Cell[] | undefined;
  /** The revisions at which it was last found to be right, and last came out different. */
  checked: number;
  changed: number;
  /** The list that it was last added to, which keeps most repeats out of that. */
  listedIn: Cell[] | undefined;
}

/** Each turn works out at least so many values, so that starting again never costs more than it gains. */
const LEAST_A_TURN = 40;
const OUT_OF_TIME = new Error('Working out was broken off.');

type Same<V> = (a: V, b: V) => boolean;

/** For plain data. It stops at whatever both share, which is most of a value that was worked out again. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a))
    return (
      Array.isArray(b) && a.length === b.length && a.every((each, index) => isSame(each, b[index]))
    );
  const fields = Object.keys(a);
  return (
    fields.length === Object.keys(b).length &&
    fields.every((field) => isSame(Reflect.get(a, field), Reflect.get(b, field)))
  );
}

export function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a === b || (a.length === b.length && a.every((each, index) => each === b[index]));
}

/**
 * Values that are worked out when asked for, and kept for as long as all that they read stays the
 * same. Nothing is invalidated by hand, so a value is the same whatever was asked for before.
 */
export class Derivations {
  readonly #cells = new Map<object, Map<string, Cell>>();
  /** Those of the value that is being worked out. */
  #sources: Cell[] | undefined;
  #revision = 0;
  #count = 0;
  #turn: { isOver(): boolean; done: number } | undefined;

  /** How many values are kept. */
  get count(): number {
    return this.#count;
  }

  /** Says that some input has changed. */
  revise(): void {
    this.#revision++;
  }

  forget(): void {
    this.#cells.clear();
    this.#count = 0;
  }

  /** Breaks off some work once its time is over, and says whether it finished. What was worked out is kept for the next turn. */
  inTurn(work: () => void, isOver: () => boolean): boolean {
    this.#turn = { isOver, done: 0 };
    try {
      work();
      return true;
    } catch (error) {
      if (error === OUT_OF_TIME) return false;
      throw error;
    } finally {
      this.#turn = undefined;
    }
  }

  /** An input that no one else asks for. */
  read<V>(ask: () => V, same: Same<V>): V {
    return this.#sources ? this.#valueOf(this.#newCell(ask, same, true)) : ask();
  }

  /** A step of the value that is being worked out. If that step comes out the same, the rest need not be done again. */
  step<V>(workOut: () => V, same: Same<V>): V {
    return this.#valueOf(this.#newCell(workOut, same, false));
  }

  /** `kind` tells one sort of value from another. A new value that is `same` as the old disturbs nothing. */
  derive<C, V>(
    kind: (context: C, key: string) => V,
    context: C,
    key: string,
    same: Same<V>,
    isInput = false,
  ): V {
    let cells = this.#cells.get(kind);
    if (!cells) this.#cells.set(kind, (cells = new Map<string, Cell>()));
    let cell = cells.get(key);
    if (!cell) {
      cells.set(key, (cell = this.#newCell(() => kind(context, key), same, isInput)));
      this.#count++;
    }
    return this.#valueOf(cell);
  }

  #newCell<V>(workOut: () => V, same: Same<V>, isInput: boolean): Cell {
    return {
      value: undefined,
      workOut,
      same,
      sources: isInput ? undefined : [],
      checked: -1,
      changed: -1,
      listedIn: undefined,
    };
  }

  #valueOf<V>(cell: Cell): V {
    this.#refresh(cell);
    if (this.#sources && cell.listedIn !== this.#sources)
      (cell.listedIn = this.#sources).push(cell);
    // Only its own `workOut` has ever given it a value.
    return cell.value as V;
  }

  #refresh(cell: Cell): void {
    if (cell.checked === this.#revision) return;
    if (!this.#stillHolds(cell)) {
      const turn = cell.sources && this.#turn;
      if (turn && turn.done >= LEAST_A_TURN && turn.isOver()) throw OUT_OF_TIME;
      const outer = this.#sources;
      const sources = (this.#sources = cell.sources && []);
      try {
        const value = cell.workOut();
        if (cell.checked < 0 || !cell.same(cell.value, value))
          [cell.value, cell.changed] = [value, this.#revision];
        cell.sources = sources;
        if (turn) turn.done++;
      } finally {
        this.#sources = outer;
      }
    }
    cell.checked = this.#revision;
  }

  #stillHolds({ sources, checked }: Cell): boolean {
    if (!sources || checked < 0) return false;
    for (const source of sources) {
      this.#refresh(source);
      if (source.changed > checked) return false;
    }
    return true;
  }
}
