import type { EditorState, TransactionSpec } from '@codemirror/state';
import type { Part } from '../../shared/views/manuscript';
import { documentOf, fromMap, partAt, partsIn, placedAt, setParts } from './parts';

interface Change {
  from: number;
  to: number;
  insert: string;
}

/** The one stretch in which two texts differ. `offset` is where the old one starts. */
function difference(old: string, now: string, offset: number): Change[] {
  if (old === now) return [];
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (tail < most - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return [
    {
      from: offset + head,
      to: offset + old.length - tail,
      insert: now.slice(head, now.length - tail),
    },
  ];
}

function startOf(parts: readonly Part[], index: number): number {
  return parts.slice(0, index).reduce((sum, { text }) => sum + text.length + 1, 0);
}

export interface Showing {
  spec: TransactionSpec;
  /** The parts that now say something else, and where in the new document each change ends. */
  rewritten: { part: Part; end: number }[];
}

/**
 * The least change that makes an editor hold these parts, with the cursor kept in its own.
 * `typed` holds the keys of those that have been typed in since it was last given any.
 */
export function showParts(
  state: EditorState,
  parts: readonly Part[],
  typed: ReadonlySet<string>,
): Showing {
  const old = partsIn(state);
  const indexes = new Map(old.map(({ key }, index) => [key, index]));
  const cursor = partAt(state);
  const { anchor, head } = state.selection.main;
  const changes: Change[] = [];
  const rewritten: Showing['rewritten'] = [];
  let [start, isSameOrder] = [0, old.length === parts.length];
  let [cursorIndex, offset] = [-1, head - cursor.from];

  for (const [index, part] of parts.entries()) {
    const before = indexes.get(part.key) ?? -1;
    isSameOrder &&= before === index;
    if (part.key === cursor.part.key) cursorIndex = index;
    const placed =
      old[before] === part && !typed.has(part.key) ? undefined : placedAt(state, before);
    const [change] = placed
      ? difference(state.sliceDoc(placed.from, placed.to), part.text, placed.from)
      : [];
    if (placed && change) {
      changes.push(change);
      rewritten.push({ part, end: start + change.from - placed.from + change.insert.length });
    }
    start += part.text.length + 1;
  }

  const spec = { effects: setParts.of(parts), annotations: fromMap.of(true) };
  if (isSameOrder) return { spec: { ...spec, changes }, rewritten };

  if (cursorIndex < 0)
    [cursorIndex, offset] = [Math.max(0, Math.min(cursor.index, parts.length) - 1), Infinity];
  const [from, length] = [startOf(parts, cursorIndex), parts[cursorIndex]?.text.length ?? 0];
  const within = (at: number): number => from + Math.max(0, Math.min(at, length));
  const selection = { head: within(offset), anchor: within(offset + anchor - head) };
  return {
    spec: { ...spec, changes: difference(state.doc.toString(), documentOf(parts), 0), selection },
    rewritten,
  };
}
