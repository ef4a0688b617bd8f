import { fail, ok, type Result } from '../base/result';
import type { PlaceId } from '../model/ids';
import type { PlayEvent } from '../model/log';
import { settleWhatIsDue } from './actions/due';
import { settleDesertedFights } from './fight/rounds';
import type { Question } from './questions';
import type { PlayState } from './state';
import { Turn, type Action, type Setting } from './turn';

export interface Outcome {
  questions: Question[];
  result: Result<{ event: PlayEvent; state: PlayState; focus: PlaceId | undefined }>;
}

/** Resolves an action with the answers so far. It changes nothing, so it also serves as a preview. */
export function perform(state: PlayState, action: Action, setting: Setting): Outcome {
  const turn = new Turn(state, setting);
  const { questions, event } = turn;
  const refusal = action.run(turn);
  if (refusal) return { questions, result: refusal };
  if (event.lines.length === 0) return { questions, result: fail('That would change nothing.') };
  settleWhatIsDue(turn, state);
  settleDesertedFights(turn, state);
  return {
    questions,
    result: ok({ event: { ...event, rolls: turn.rolls }, state: turn.state, focus: turn.focus }),
  };
}
