import { fail } from '../../base/result';
import { isA } from '../../model/ids';
import { directionFrom } from '../../model/links';
import { findElement, type AtlasMap } from '../../model/map';
import { barrierNumbers } from '../../rules/barriers';
import { conduitEndNumbers } from '../../rules/conduits';
import { endPassed } from '../../rules/ways/way';
import type { Exit } from '../exits';
import { marksOn } from '../state';
import type { Action } from '../turn';
import { NOBODY_ABLE, rollFor } from './rolling';

/** The difficulty of sensing by touch what lies beyond an exit, where that can be done. */
export function touchAt(map: AtlasMap, { via, from, wayOn }: Exit): number | undefined {
  const link = findElement(map, via);
  if (isA(link, 'barriers')) return barrierNumbers(map, link, directionFrom(link, from)).touch;
  const end = endPassed(map, wayOn.way);
  return isA(link, 'conduits') && end ? conduitEndNumbers(map, link, end).touch : undefined;
}

export function sense(exit: Exit): Action {
  return {
    title: `Sense ${exit.name}`,
    description:
      'A success gives a vague idea of its environment, qualities and creatures. A helper daemon is an asset.',
    run(turn) {
      const difficulty = touchAt(turn.map, exit);
      if (difficulty === undefined) return fail('Nothing can be sensed that way.');
      const who = turn.choose('Who', turn.able);
      if (!who) return NOBODY_ABLE;
      const assets = Math.min(1, marksOn(turn.state, who, 'daemon').length);
      const { success } = rollFor(turn, who, 'intellect', 'sensing', difficulty, { assets });
      turn.say(`${who.name} senses ${success ? 'something' : 'nothing'} of ${exit.name}.`);
      return turn.spendActions();
    },
  };
}
