import { fail } from '../../base/result';
import { SECONDS, span, type TimeUnit } from '../../rules/durations';
import { writeSpan } from '../clock';
import { soulcoreOf, type Effect } from '../state';
import type { Action } from '../turn';
import { changeSoulcore } from './harm';

export const RESTS = [span(1, 'action'), span(10, 'minute'), span(1, 'hour'), span(10, 'hour')];

/** Time passes for everyone. Each who is hurt and alive makes a recovery roll: 1d6 and their tier. */
export function rest(seconds: number): Action {
  return {
    title: 'Rest',
    run(turn) {
      turn.say(`The party rests for ${writeSpan(seconds)}.`);
      for (const who of [...turn.state.party.values()]) {
        if (who.soulcore === 0 || who.soulcore === soulcoreOf(who.pools)) continue;
        const points = turn.die(`${who.name}: recovery`, 6) + who.tier;
        changeSoulcore(turn, who, points, `recovers ${points}`);
      }
      turn.pass(seconds);
    },
  };
}

const UNITS: { id: TimeUnit; name: string }[] = [
  { id: 'action', name: 'Rounds' },
  { id: 'minute', name: 'Minutes' },
  { id: 'hour', name: 'Hours' },
  { id: 'day', name: 'Days of 28 hours' },
];

/** With no time given, it asks how long. */
export function wait(seconds?: number): Action {
  return {
    title: 'Let time pass',
    run(turn) {
      const time =
        seconds ??
        turn.number('How many', 1, 1, 1000) *
          SECONDS[turn.choose('Of', UNITS, 'hour')?.id ?? 'hour'];
      turn.say(`Time passes: ${writeSpan(time)}.`);
      turn.pass(time);
    },
  };
}

/** Ends it early, as a ruling voice might, or as winding in a conduit cord does. */
export function endEffect({ id, name }: Effect): Action {
  return {
    title: 'End effect',
    run(turn) {
      turn.record({ kind: 'end', effect: id });
      turn.say(`Ended: ${name}.`);
    },
  };
}

export const writeNote: Action = {
  title: 'Add a note to the log',
  run(turn) {
    const note = turn.text('Note');
    turn.event.heading = turn.flag('It is the title of a new game night', false);
    return note ? turn.say(note) : fail('Write the note.');
  },
};
