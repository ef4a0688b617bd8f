import { addElement } from '../edits/add';
import { deleteElements } from '../edits/delete';
import { inOneStep, type Edit } from '../edits/edit';
import type { FrameId, NodeId } from '../model/ids';
import { sideOf, type Barrier, type Direction } from '../model/links';
import { allOf } from '../model/lookup';
import type { NewElement } from '../model/map';
import { isReal } from '../model/real-world';
import { obstacleAt } from '../rules/ways/link-ways';
import { quoted } from '../rules/wording';
import type { Check } from './check';

type NewEnd = NewElement<'conduits'>['ends'][number];

/** Each side's lock stops those who set out from it, so a trip still meets one lock. */
function endFor(barrier: Barrier, direction: Direction): NewEnd {
  const side = sideOf(barrier, direction);
  const { level, keys, anyKey, soulstealing, soulCost, task, admits, clueEased, guarded } = side;
  const lock = { level, keys, anyKey, soulstealing, soulCost, task, admits, clueEased, guarded };
  const departs = !obstacleAt(barrier, direction);
  const arrives = !obstacleAt(barrier, direction === 'forward' ? 'back' : 'forward');
  return {
    frame: direction === 'forward' ? barrier.from : barrier.to,
    flow: departs === arrives ? 'both' : departs ? 'departure' : 'arrival',
    hidden: barrier.back !== undefined && side.hidden,
    appearance: side.appearance,
    ...(side.state === 'locked' && departs && { lock: { ...lock, stops: 'departure' } }),
    ...(side.hazard && direction === 'forward' && { hazard: side.hazard }),
    ...(barrier.back?.hazard && direction === 'back' && { hazard: barrier.back.hazard }),
  };
}

function makeConduit(barrier: Barrier): Edit {
  const { name, readAloud, notes, rumour, condition } = barrier;
  return inOneStep('Make it a conduit', [
    deleteElements([barrier.id]),
    addElement('conduits', {
      ...{ name, readAloud, notes, rumour, condition },
      ...(barrier.bends && { bends: barrier.bends }),
      hidden: barrier.hidden && !barrier.back,
      destroyed: barrier.state === 'destroyed',
      ends: [endFor(barrier, 'forward'), endFor(barrier, 'back')],
    }),
  ]);
}

export const crossNodeBarrier: Check = {
  id: 'cross-node-barrier',
  severity: 'warning',
  title: 'Barrier between nodes',

  *find(map, { graph }) {
    if (allOf(map, 'nodes').length < 2) return;
    const nodeOf = (id: FrameId): NodeId | undefined => graph.placeOf.get(id)?.frame?.node;
    for (const barrier of allOf(map, 'barriers')) {
      const [near, far] = [nodeOf(barrier.from), nodeOf(barrier.to)];
      if (!near || !far || near === far || barrier.rumoured) continue;
      if (isReal(map, near) || isReal(map, far)) continue;
      const isWall = barrier.state === 'wall';
      yield {
        message: `A ${isWall ? 'wall' : 'barrier'} joins ${quoted(map, barrier.from)} in ${quoted(map, near)} to ${quoted(map, barrier.to)} in ${quoted(map, far)}. Only conduits join nodes.`,
        subjects: [barrier.id],
        fix: isWall
          ? { ...deleteElements([barrier.id]), label: 'Remove the wall' }
          : makeConduit(barrier),
      };
    }
  },
};
