import { groupBy } from '../../base/group-by';
import { idsOf, type ItemId, type KeyId } from '../../model/ids';
import { allOf } from '../../model/lookup';
import { keysSparingSoul, keyWorks, type Gate } from '../../rules/gates';
import { isBrought, isSpentByUse, isToBeHad, placesToFind } from '../../rules/key-places';
import { idOfPlace } from '../graph';
import { forEachInSteps, type Steps } from '../steps';
import { errandSteps } from './errands';
import { isTrial, type LockDemand, type Move, type Puzzle } from './puzzle';
import type { Token, TrialDemand, Waived } from './puzzle';
import type { Leg } from './solver';
import { countOf, isFree, paymentsFor, startingStock, stockAfter, UNTAKEN } from './stock';
import type { Payment, Stock } from './stock';

/** A lock that the party cannot open when it gets there. */
export interface Bypassed {
  gate: Gate;
  why: 'keyless' | 'damaged' | 'absent' | 'spent' | 'elsewhere';
  /** The one that it lacks. */
  key: KeyId | undefined;
  /** One key for each thing that the lock asks for, and that they have never held. */
  lacking: KeyId[];
}

/** One move of a walk. The first comes from home, and the last goes there. */
export interface Stride {
  move: Move;
  /** The keys put to each lock, in the order in which the locks are met. */
  opened: { gate: Gate; keys: KeyId[]; soulcore: number }[];
  bypassed: Bypassed[];
  /** What gets them past a discriminator or an ejection. */
  shows: (KeyId | ItemId)[];
  /** A test that they fail, on a walk that is only supposed. */
  failed: TrialDemand | undefined;
  /** On arriving: every key, and the items that something tests for. */
  takes: (KeyId | ItemId)[];
  /** It is their first visit to a goal. */
  scores: boolean;
}

/** The keys and items that a walk puts to a lock or shows at a test. */
export function thingsUsedOn(strides: readonly Stride[]): Set<string> {
  return new Set(
    strides.flatMap(({ opened, shows }) => [...opened.flatMap(({ keys }) => keys), ...shows]),
  );
}

function whyBypassed({ map }: Puzzle, { gate, needs = [] }: LockDemand, stock: Stock): Bypassed {
  const idsIn = (tokens: readonly Token[] = []): KeyId[] =>
    idsOf(
      'keys',
      tokens.map(({ id }) => id),
    );
  const isPlaced = (id: KeyId): boolean => !!map.keys[id] && isToBeHad(map, map.keys[id]);
  const wasHeld = (key: Token): boolean => countOf(stock, key) !== UNTAKEN;
  const lacking = needs
    .filter((keys) => !keys.some(wasHeld))
    .flatMap((keys) => idsIn(keys).find(isPlaced) ?? idsIn(keys).slice(0, 1));
  const unmet =
    needs.find((keys) => !keys.some((key) => countOf(stock, key) > 0)) ??
    needs.find((keys) => keys.every(({ spendable }) => spendable));
  const [had] = idsIn(unmet?.filter(wasHeld));
  if (had) return { gate, why: 'spent', key: had, lacking };
  const working = idsIn(unmet);
  const placed = working.find(isPlaced);
  if (placed) return { gate, why: 'elsewhere', key: placed, lacking };
  const key = working[0] ?? gate.keys.find((id) => !keyWorks(map.keys[id]));
  const why = key ? (map.keys[key]?.damaged ? 'damaged' : 'absent') : 'keyless';
  return { gate, why, key, lacking };
}

/** Every move of a plan, as made by a party that takes each key that it comes to. */
export function* walkSteps(puzzle: Puzzle, legs: readonly Leg[], waived: Waived): Steps<Stride[]> {
  const { map, graph } = puzzle;
  const keys = allOf(map, 'keys');
  const keysAt = groupBy(keys, (key) => (isBrought(key) ? [] : placesToFind(map, key)));
  const taken = new Set(keys.filter(isBrought).map(({ id }) => id));
  const strides: Stride[] = [];
  // A door in the real world stays open once it is forced.
  const forced = new Set<string>();
  let stock = startingStock(puzzle);

  function lasts(id: KeyId): boolean {
    const key = map.keys[id];
    return taken.has(id) && keyWorks(key) && !isSpentByUse(key);
  }

  function make(move: Move, planned?: Payment): void {
    const spendsAsPlanned = ({ spent }: Payment): boolean =>
      spent.length === (planned?.spent.length ?? 0) &&
      spent.every((token, index) => token === planned?.spent[index]);
    const payment = paymentsFor(move, stock, waived)?.find(spendsAsPlanned) ?? planned;
    if (!payment) throw new Error('A move of the proof cannot be paid for.');
    const opened = payment.opened.map(({ lock: { gate }, keys: used }) => {
      const sparing = keysSparingSoul(gate, lasts);
      const ids = idsOf('keys', [...used.map(({ id }) => id), ...(sparing ?? [])]);
      return { gate, keys: [...new Set(ids)], soulcore: sparing ? 0 : (gate.soulCost ?? 0) };
    });
    const doorOf = ({ gate }: LockDemand): string => `${move.via} ${gate.owner}`;
    const bypassed = payment.bypassed.filter((lock) => !forced.has(doorOf(lock)));
    for (const lock of bypassed) if (lock.gate.real) forced.add(doorOf(lock));
    const trials = move.demands.filter(isTrial);
    const shown = trials.filter((trial) => trial.kind === 'holds').map(({ token }) => token.id);
    const found = puzzle.tokensAt(move.to).filter((token) => countOf(stock, token) === UNTAKEN);
    const place = idOfPlace(move.to);
    const lying = ((place && keysAt.get(place)) ?? []).filter(({ id }) => !taken.has(id));
    const foundIds = found.map(({ id }) => id);
    strides.push({
      move,
      opened,
      bypassed: bypassed.map((lock) => whyBypassed(puzzle, lock, stock)),
      shows: [...idsOf('keys', shown), ...idsOf('items', shown)],
      failed: trials.find((trial) => waived.has(trial)),
      takes: [...lying.map(({ id }) => id), ...idsOf('items', foundIds)],
      scores: found.some(({ kind }) => kind === 'goal'),
    });
    for (const { id } of lying) taken.add(id);
    stock = stockAfter(puzzle, stock, move, payment);
  }

  for (const leg of legs) {
    const start = { place: strides.at(-1)?.move.to ?? graph.origin, stock };
    // Where getting home costs nothing, the nearest way will do.
    const isFreeExit = leg.move.to === graph.outside && isFree(leg.move, stock, waived);
    const end = isFreeExit ? graph.outside : leg.move.from;
    yield* forEachInSteps(yield* errandSteps(puzzle, start, leg, end, waived), (move) =>
      make(move),
    );
    if (!isFreeExit) make(leg.move, leg.payment);
  }
  return strides;
}
