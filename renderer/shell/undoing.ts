import { changedBetween } from '../../shared/edits/changes-between';
import { findElement } from '../../shared/model/map';
import { quoted } from '../../shared/rules/wording';
import { stage } from '../canvas/stage.svelte';
import { session } from '../session/session.svelte';

const PAST = { undo: 'Undone', redo: 'Redone' };

/** Undoes or redoes a step, brings what changed into view, and names it. */
export function travel(way: 'undo' | 'redo'): void {
  session.settle();
  const { map: before, undoLabel, redoLabel } = session;
  session[way]();
  const { map } = session;
  const changed = changedBetween(before, map);
  stage.camera?.showChange(changed, before);
  const first = changed.find((id) => session.selection.includes(id)) ?? changed[0];
  const more = changed.length > 1 ? ` and ${changed.length - 1} more` : '';
  const what = first ? `, ${quoted(findElement(map, first) ? map : before, first)}${more}` : '';
  session.notify(`${PAST[way]}: ${way === 'undo' ? undoLabel : redoLabel}${what}.`, {
    topic: 'undo',
  });
}
