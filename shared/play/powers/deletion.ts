import { fail } from '../../base/result';
import { adjacentFrames } from '../adjacency';
import { deletionAt, destroyFrames, face, type Doom } from './destruction';
import { announce, definePower, pickNearby, type Use } from './power';
import { isCreature, levelOf, victimsIn } from './victims';

function obliteration({ level }: Use, forever = false): Doom {
  return { ...deletionAt(level), sparesAbove: level, forever };
}

export const frameObliterator = definePower('cypher.frame-obliterator', (use) => {
  const target = pickNearby(use, 'It deletes');
  announce(use, `aimed at ${use.turn.name(target)}`);
  destroyFrames(use.turn, [target], obliteration(use));
});

export const dataformObliterator = definePower('cypher.dataform-obliterator', (use) => {
  const { turn, frame, level } = use;
  const victim = turn.choose('It deletes', victimsIn(use))?.victim;
  if (!victim) return fail(`Nobody is in ${turn.name(frame)}.`);
  const its = isCreature(victim) ? levelOf(turn, victim.occupant) : 0;
  if (its > level)
    return fail(`${victim.name} is level ${its}, too high for a level ${level} obliterator.`);
  announce(use, `aimed at ${victim.name}`);
  return face(turn, victim, obliteration(use));
});

export const recursiveDeletion = definePower(
  'cypher.recursive-deletion',
  (use) => {
    const { turn, frame } = use;
    const frames = [frame, ...adjacentFrames(turn.map, frame)].map((id) => ({
      id,
      name: `the frame ${turn.name(id)}`,
    }));
    const target = turn.choose('It deletes', [...frames, ...victimsIn(use)]);
    if (!target) return;
    announce(use, `aimed at ${target.name}`);
    if ('victim' in target) face(turn, target.victim, obliteration(use, true));
    else destroyFrames(turn, [target.id], obliteration(use, true));
  },
  { fixedLevel: 10 },
);
