import { breakFree, heldBy } from '../actions/snares';
import type { Effect, PlayState } from '../state';
import type { Action } from '../turn';
import { moveTrap, question } from './enclosures';

/** What can be done with an effect while it lasts. */
export function followUp(state: PlayState, effect: Effect): Action | undefined {
  if (effect.mark === 'questioned' && (effect.creature ?? effect.who)) return question(effect);
  if (effect.mark === 'movable') return moveTrap(effect);
  return heldBy(state, effect).length > 0 ? breakFree(effect) : undefined;
}
