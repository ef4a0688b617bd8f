import type { Steps } from '../../shared/analysis/steps';
import { explorableEnd } from '../../shared/generate/explore';
import type { PlaceId } from '../../shared/model/ids';
import type { Conduit } from '../../shared/model/links';
import { exploreEnd } from '../../shared/play/actions/conduit-trips';
import { goThrough, placeAt, walkTo } from '../../shared/play/actions/travel';
import { exitsOf, type Exit } from '../../shared/play/exits';
import { trapWarningSteps } from '../../shared/play/outlook';
import { perform } from '../../shared/play/perform';
import type { Action, Setting } from '../../shared/play/turn';
import type { Character } from '../../shared/play/state';
import { exploreOptions } from '../generate/settings.svelte';
import { dialogs } from '../session/dialogs.svelte';
import { inSlicesFromNow } from '../session/in-slices';
import { session } from '../session/session.svelte';
import ActionDialog from './ActionDialog.svelte';
import { table } from './table.svelte';

function settingNow(): Setting {
  const { seed, ...generator } = exploreOptions();
  return { who: table.acting.map(({ id }) => id), at: table.here, seed, generator };
}

/** Shows what an action would do, and asks for what it needs, before it is done. */
export function preview(action: Action, by?: Character): void {
  if (by && !table.acting.includes(by)) table.pick([by]);
  void dialogs.open(ActionDialog, { action, setting: settingNow() });
}

/** What the GM has asked for and is not yet done, in order. A move waits for the search for traps. */
const waiting: Steps<void>[] = [];

function doNext(): void {
  if (waiting[0]) inSlicesFromNow(waiting[0], doNext);
}

function inTurn(steps: Steps<void>): void {
  function* thenLeave(): Steps<void> {
    try {
      yield* steps;
    } catch (fault) {
      // Or nothing could be done again.
      waiting.length = 0;
      throw fault;
    }
    waiting.shift();
  }
  if (waiting.push(thenLeave()) === 1) doNext();
}

/** Does an action if it has nothing to ask and springs no trap. Gives the reason where it cannot be done. */
function* attemptSteps(action: Action): Steps<string | undefined> {
  const before = table.state;
  const { questions, result } = perform(before, action, settingNow());
  if (questions.length === 0) {
    if (!result.ok) return result.reason;
    const warnings = yield* trapWarningSteps(before, result.value.state);
    // An undo, or another project, has overtaken it.
    if (table.state !== before) return undefined;
    if (warnings.length === 0) {
      table.record(result.value.event, action.title);
      return undefined;
    }
  }
  preview(action);
  return undefined;
}

function* actSteps(action: Action): Steps<void> {
  const refusal = yield* attemptSteps(action);
  if (refusal) session.notify(refusal, { tone: 'warning' });
}

export function act(action: Action): void {
  inTurn(actSteps(action));
}

/** Those in the real are simply put there. */
function* moveSteps(place: PlaceId): Steps<void> {
  const from = table.partyPlace;
  if (from === place) return;
  if (!from) return yield* actSteps(placeAt(place));
  const refusal = yield* attemptSteps(walkTo(place));
  const action = { label: 'Put them there', run: () => act(placeAt(place)) };
  if (refusal) session.notify(refusal, { action });
}

export function goTo(place: PlaceId): void {
  inTurn(moveSteps(place));
}

/** The exit by which those who act would ride a conduit, if they stand at it. */
export function exitAlong({ id }: Conduit): Exit | undefined {
  const from = table.partyPlace;
  return from && exitsOf(table.state.map, from).find(({ via }) => via === id);
}

/** Those who stand at the conduit ride it. Otherwise the node is only made. */
export function explore(conduit: Conduit): void {
  const exit = exitAlong(conduit);
  act(exit ? goThrough(exit) : exploreEnd(conduit.id, explorableEnd(conduit)));
}
