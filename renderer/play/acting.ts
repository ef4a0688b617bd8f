import { isIdOf, type ElementId } from '../../shared/model/ids';
import { placeAt, walkTo } from '../../shared/play/actions/travel';
import type { PlaceId } from '../../shared/play/state';
import { perform, type Action, type Setting } from '../../shared/play/turn';
import { exploreOptions } from '../generate/settings.svelte';
import { dialogs } from '../session/dialogs.svelte';
import { session } from '../session/session.svelte';
import ActionDialog from './ActionDialog.svelte';
import { table } from './table.svelte';

function settingNow(): Setting {
  const { seed, ...generator } = exploreOptions();
  return { who: table.acting.map(({ id }) => id), at: table.here, seed, generator };
}

/** Shows what an action would do, and asks for what it needs, before it is done. */
export function preview(action: Action): void {
  void dialogs.open(ActionDialog, { action, setting: settingNow() });
}

/** Does an action at once if it has nothing to ask. Gives the reason where it cannot be done. */
function attempt(action: Action): string | undefined {
  const { questions, result } = perform(table.state, action, settingNow());
  if (questions.length > 0) preview(action);
  else if (result.ok) table.record(result.value.event, action.title);
  else return result.reason;
  return undefined;
}

export function act(action: Action): void {
  const refusal = attempt(action);
  if (refusal) session.notify(refusal, { tone: 'warning' });
}

/** Those in the real are simply put there. */
function moveTo(place: PlaceId): void {
  const from = table.acting[0]?.place;
  if (from === place) return;
  if (!from) return act(placeAt(place));
  const refusal = attempt(walkTo(place));
  const action = { label: 'Put them there', run: () => act(placeAt(place)) };
  if (refusal) session.notify(refusal, { action });
}

/** In play a click on a frame takes the party there. Answers whether it did anything with the click. */
export function clickOnMap(id: ElementId): boolean {
  if (!isIdOf('frames', id) || table.acting.length === 0) return false;
  moveTo(id);
  return true;
}
