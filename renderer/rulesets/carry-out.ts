import type { Edit } from '../../shared/edits/edit';
import { atTheTable } from '../../shared/play/actions/rulesets';
import { perform } from '../../shared/play/perform';
import { withEvent } from '../../shared/play/replay';
import { session } from '../session/session.svelte';

/** Does what a calculator offers: to the design, or while the game is shown, in its log. */
export function carryOut(edit: Edit): void {
  if (!session.playedMap) return void session.dispatch(edit);
  const { result } = perform(session.game, atTheTable(edit), { seed: crypto.randomUUID() });
  if (!result.ok) return session.notify(result.reason, { tone: 'warning' });
  // Undo reaches the log only in Play.
  if (!session.playing) session.enter('play');
  session.changePlay(withEvent(session.play, result.value.event), edit.label);
}
