import { fail } from '../../base/result';
import { verticeWay } from '../../rules/ways/link-ways';
import { placeAtStop } from '../../rules/ways/way';
import { writeBelonging } from '../belongings';
import { kill } from '../actions/harm';
import { arrive } from '../actions/steps';
import { poolsLeft, writePools } from '../characters';
import { ours, ruled } from '../rulings';
import { isAlive, type Character } from '../state';
import type { Action } from '../turn';
import { plugOf, verticeOfPlug } from './bodies';
import { endMarks } from './marks';

export const WAKING = ours('plug-in.wake', 'Lowest d20 on which the unplugged wake', 17, 21, 1);

export function unplug(character: Character): Action {
  return {
    title: `Unplug ${character.name}`,
    description: 'It kills body and dataform, unless they are very lucky. The odds are our ruling.',
    run(turn) {
      const who = turn.now(character);
      const plug = plugOf(turn.state, who);
      if (!plug || !isAlive(who)) return fail(`${who.name} is not plugged in.`);
      const wakesOn = ruled(turn.state, WAKING);
      if (turn.die(`${who.name} wakes on ${wakesOn} or more`, 20) < wakesOn) {
        kill(turn, who, 'is unplugged, and dies in body and dataform');
        const gear = plug.things?.map(writeBelonging).join('; ');
        if (gear) turn.say(`With the body: ${gear}.`);
        return endMarks(turn, who, 'plugged-in');
      }
      const pools = poolsLeft(who);
      turn.record({ kind: 'depart', who: who.id, as: 'realscribed', pools });
      turn.say(`${who.name} is unplugged, and wakes with ${writePools(pools)}.`);
      const vertice = verticeOfPlug(turn.state, plug);
      const way = vertice && verticeWay(turn.map, vertice, 'departure');
      const area = way && placeAtStop(way.to);
      return area && arrive(turn, [who], area, 'appear');
    },
  };
}
