import type { Edit } from '../../edits/edit';
import { updateElements } from '../../edits/update';
import { isA, isIdOf, type ElementId } from '../../model/ids';
import {
  isSolid,
  placeAtEnd,
  type Barrier,
  type Conduit,
  type ConduitEnd,
  type Direction,
} from '../../model/links';
import { lockSchema, type Hazard } from '../../model/locks';
import { barriersAt, framesOf } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import type { Change } from '../../model/play/effects';
import { NO_KEY_FITS, type LockOwner } from '../../rules/gates';
import { usualTriggers } from '../../rules/hazards';
import { barrierWay } from '../../rules/ways/link-ways';

function endsAt({ ends }: Conduit, at: ElementId | undefined): ConduitEnd[] {
  return ends.filter((end) => !at || placeAtEnd(end) === at);
}

function barriersUnder(map: AtlasMap, on: LockOwner): readonly Barrier[] {
  if (isIdOf('barriers', on)) return map.barriers[on] ? [map.barriers[on]] : [];
  if (isIdOf('nodes', on)) return framesOf(map, on).flatMap(({ id }) => barriersAt(map, id));
  return isIdOf('frames', on) ? barriersAt(map, on) : [];
}

function pin(hazard: Hazard | undefined, locked: boolean): void {
  if (hazard?.triggers.length === 0) hazard.triggers = usualTriggers(locked);
}

/** What sets off a hazard that names no trigger depends on the lock, and must not change with it. */
function keepingHazards(on: LockOwner, edit: Edit): Edit {
  return {
    ...edit,
    apply(map, before) {
      for (const barrier of barriersUnder(before, on)) {
        const isLocked = (way: Direction): boolean => !!barrierWay(before, barrier, way).gate;
        pin(map.barriers[barrier.id]?.hazard, isLocked('forward'));
        pin(map.barriers[barrier.id]?.back?.hazard, isLocked('back'));
      }
      const ends = isIdOf('conduits', on) ? map.conduits[on]?.ends : undefined;
      for (const end of ends ?? []) pin(end.hazard, end.lock !== undefined);
      return edit.apply(map, before);
    },
  };
}

/** A cypher's lock stands in for any other, and no key fits it. */
export function lock({ on, at, level }: Extract<Change, { kind: 'lock' }>): Edit {
  const locking = updateElements([on], 'Lock', (element) => {
    const imposed = lockSchema.parse({ level, admits: NO_KEY_FITS });
    if (isA(element, 'conduits')) {
      for (const end of endsAt(element, at)) end.lock = imposed;
    } else if (isA(element, 'barriers')) {
      const { keys, soulstealing, admits } = imposed;
      for (const side of [element, element.back]) {
        if (!side || isSolid(side.state)) continue;
        Object.assign(side, { state: 'locked', level, keys, soulstealing, admits });
        delete side.task;
      }
    } else element.lock = imposed;
  });
  return keepingHazards(on, locking);
}

export function unlock({ on, at }: Extract<Change, { kind: 'unlock' }>): Edit {
  const unlocking = updateElements([on], 'Unlock', (element) => {
    if (isA(element, 'conduits')) for (const end of endsAt(element, at)) delete end.lock;
    else if (isA(element, 'barriers')) {
      for (const side of [element, element.back]) {
        if (side?.state !== 'locked') continue;
        side.state = 'open';
        if (side.admits === NO_KEY_FITS) side.admits = '';
      }
    } else delete element.lock;
  });
  return keepingHazards(on, unlocking);
}
