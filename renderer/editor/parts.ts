import {
  Annotation,
  EditorState,
  StateEffect,
  StateField,
  Transaction,
  type Extension,
} from '@codemirror/state';
import type { ViewUpdate } from '@codemirror/view';
import { sortedLastIndex } from 'es-toolkit/compat';
import { isLine, type Part } from '../../shared/views/manuscript';

// An editor holds one or more texts of the adventure, each on lines of its own.

/** A part, and where it stands in the editor. */
export interface Placed {
  part: Part;
  index: number;
  from: number;
  to: number;
}

interface Layout {
  parts: readonly Part[];
  starts: readonly number[];
}

function layoutOf(parts: readonly Part[]): Layout {
  let next = 0;
  return { parts, starts: parts.map(({ text }) => (next += text.length + 1) - text.length - 1) };
}

/** Comes with the changes that make the document say what these parts do. */
export const setParts = StateEffect.define<readonly Part[]>();

/** On a transaction that shows a change of the map, and so is not to be written back. */
export const fromMap = Annotation.define<true>();

const layout = StateField.define<Layout>({
  create: () => layoutOf([]),
  update(before, { effects, docChanged, changes }) {
    for (const effect of effects) if (effect.is(setParts)) return layoutOf(effect.value);
    return docChanged
      ? { ...before, starts: before.starts.map((start) => changes.mapPos(start, -1)) }
      : before;
  },
});

export function documentOf(parts: readonly Part[]): string {
  return parts.map(({ text }) => text).join('\n');
}

export function partsIn(state: EditorState): readonly Part[] {
  return state.field(layout).parts;
}

export function placedAt(state: EditorState, index: number): Placed | undefined {
  const { parts, starts } = state.field(layout);
  const [part, from] = [parts[index], starts[index]];
  if (!part || from === undefined) return undefined;
  return { part, index, from, to: (starts[index + 1] ?? state.doc.length + 1) - 1 };
}

export function partAt(state: EditorState, position = state.selection.main.head): Placed {
  const placed = placedAt(state, sortedLastIndex(state.field(layout).starts, position) - 1);
  if (!placed) throw new Error('An editor has no parts.');
  return placed;
}

export function findPart(state: EditorState, test: (part: Part) => boolean): Placed | undefined {
  return placedAt(state, partsIn(state).findIndex(test));
}

export function partsBetween(state: EditorState, from: number, to: number): Placed[] {
  const [first, last] = [partAt(state, from).index, partAt(state, to).index];
  return Array.from(
    { length: last - first + 1 },
    (_, at) => placedAt(state, first + at) ?? [],
  ).flat();
}

/** Takes the place of a change that would have run over more than one part. */
export const crossesParts = StateEffect.define();

const keepPartsApart = EditorState.transactionFilter.of((transaction) => {
  if (!transaction.docChanged || transaction.annotation(fromMap)) return transaction;
  const { startState: state } = transaction;
  const changes: { from: number; to: number; insert: string }[] = [];
  let [isCut, crosses] = [false, false];
  transaction.changes.iterChanges((from, to, _from, _to, inserted) => {
    const [placed, typed] = [partAt(state, from), inserted.toString()];
    const insert = isLine(placed.part) ? typed.replace(/\s*\n\s*/g, ' ') : typed;
    changes.push({ from, to: Math.min(to, placed.to), insert });
    // Selecting a whole line takes its line break too.
    crosses ||= to > placed.to + 1;
    isCut ||= to > placed.to || insert !== typed;
  });
  const [first] = changes;
  if (crosses) return { effects: crossesParts.of(null) };
  if (!isCut || !first) return transaction;
  if (first.from === first.to && !first.insert) return [];
  return {
    changes,
    selection: { anchor: first.from + first.insert.length },
    userEvent: transaction.annotation(Transaction.userEvent),
  };
});

export function holding(parts: readonly Part[]): Extension {
  return [layout.init(() => layoutOf(parts)), keepPartsApart, EditorState.lineSeparator.of('\n')];
}

/** The parts that the GM has just changed, each with its new text. */
export function typedIn({ state, changes, transactions }: ViewUpdate): Part[] {
  if (transactions.some((each) => each.annotation(fromMap))) return [];
  const typed = new Map<number, Part>();
  changes.iterChangedRanges((_from, _to, from) => {
    const placed = partAt(state, from);
    if (!typed.has(placed.index))
      typed.set(placed.index, { ...placed.part, text: state.sliceDoc(placed.from, placed.to) });
  });
  return [...typed.values()];
}

export function showsNewMap({ transactions }: ViewUpdate): boolean {
  return transactions.some((each) => each.annotation(fromMap));
}
