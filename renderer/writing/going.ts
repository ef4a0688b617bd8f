import { EditorView } from '@codemirror/view';
import type { OwnerId } from '../../shared/model/texts';
import { placesOf } from '../../shared/model/whereabouts';
import { isInManuscript, keyOfPart } from '../../shared/views/manuscript';
import { findPart, partAt } from '../editor/parts';
import { session, type Stretch } from '../session/session.svelte';

// Moving about the page.

/** How much of the page stays in sight above a heading that is gone to, and below the cursor. */
export const MARGIN_PX = 56;

/** Puts a heading at the top. What has none of its own is shown by its place. */
export function goToHeading(view: EditorView, id: OwnerId): void {
  const owner = !id || isInManuscript(id) ? id : placesOf(session.map, id)[0];
  const heading = findPart(view.state, (part) => part.owner === owner);
  if (!heading || (id && !owner)) return;
  const body = findPart(view.state, (part) => part.owner === owner && part.kind === 'text');
  view.dispatch({
    selection: { anchor: body?.from ?? heading.to },
    effects: EditorView.scrollIntoView(heading.from, { y: 'start', yMargin: MARGIN_PX }),
  });
}

/** Where the cursor was when the page was last left. */
let left: { loads: number; stretch: Stretch } | undefined;

export function leavePage({ state }: EditorView, loads: number): void {
  const { part, from } = partAt(state);
  const at = state.selection.main.head - from;
  left = { loads, stretch: { owner: part.owner, path: part.path, from: at, to: at } };
}

/** Goes back there, unless something else has been selected since. */
export function enterPage(view: EditorView): void {
  const [selected] = session.selection;
  if (selected) goToHeading(view, selected);
  if (left?.loads === session.loads && left.stretch.owner === selected)
    goToStretch(view, left.stretch);
  view.focus();
}

export function goToStretch(view: EditorView, { owner, path, from, to }: Stretch): void {
  const placed = findPart(view.state, ({ key }) => key === keyOfPart(owner, path));
  if (!placed) return;
  const within = (offset: number): number => Math.min(placed.from + offset, placed.to);
  view.dispatch({
    selection: { anchor: within(from), head: within(to) },
    effects: EditorView.scrollIntoView(within(from), { y: 'center' }),
  });
  view.focus();
}

/** Goes to the end of a part, which in a list of entries is a new one. A name is selected. */
export function goToPart(view: EditorView, key: string): void {
  const placed = findPart(view.state, (part) => part.key === key);
  if (!placed) return;
  const { from, to, part } = placed;
  const insert = part.kind === 'entries' && view.state.doc.lineAt(to).length > 0 ? '\n' : '';
  const selection =
    part.kind === 'name' ? { anchor: from, head: to } : { anchor: to + insert.length };
  view.dispatch({ changes: { from: to, insert }, selection, scrollIntoView: true });
  view.focus();
}

/** Whose text is being read: that with the cursor or, once it is scrolled away, that in the middle. */
export function ownerInSight(view: EditorView): OwnerId {
  const { scrollTop, clientHeight } = view.scrollDOM;
  const { head } = view.state.selection.main;
  const { top, bottom } = view.lineBlockAt(head);
  const isInSight = bottom > scrollTop - MARGIN_PX && top < scrollTop + clientHeight;
  const at = isInSight ? head : view.lineBlockAtHeight(scrollTop + clientHeight / 2).from;
  return partAt(view.state, at).part.owner;
}
