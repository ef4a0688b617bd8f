import { explorableEnd } from '../../shared/generate/explore';
import { isIdOf, type ElementId, type PlaceId } from '../../shared/model/ids';
import type { Conduit } from '../../shared/model/links';
import { exploreEnd } from '../../shared/play/actions/conduit-trips';
import { goThrough, placeAt, walkTo } from '../../shared/play/actions/travel';
import { exitsOf } from '../../shared/play/exits';
import { trapWarnings } from '../../shared/play/outlook';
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

/** Does an action at once if it has nothing to ask and springs no trap. Gives the reason where it cannot be done. */
function attempt(action: Action): string | undefined {
  const { questions, result } = perform(table.state, action, settingNow());
  const isTrap = (): boolean =>
    result.ok && trapWarnings(table.state, result.value.state).length > 0;
  if (questions.length > 0 || isTrap()) preview(action);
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

/** Those who stand at the conduit ride it. Otherwise the node is only made. */
function explore({ id }: Conduit, end: number): void {
  const from = table.acting[0]?.place;
  const exit = from && exitsOf(table.state.map, from).find(({ via }) => via === id);
  act(exit ? goThrough(exit) : exploreEnd(id, end));
}

/** In play a click takes the party to a frame, or explores a conduit. Answers whether it did either. */
export function clickOnMap(id: ElementId): boolean {
  const conduit = isIdOf('conduits', id) && table.state.map.conduits[id];
  if (conduit && explorableEnd(conduit) >= 0) explore(conduit, explorableEnd(conduit));
  else if (isIdOf('frames', id) && table.acting.length > 0) moveTo(id);
  else return false;
  return true;
}
