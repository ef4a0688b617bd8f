import {
  collectionOf,
  idsOf,
  isA,
  type BarrierId,
  type ElementId,
  type FrameId,
} from '../model/ids';
import { BARRIER_STATES, type Barrier, type BarrierState } from '../model/links';
import { lockSchema } from '../model/locks';
import { findElement, type AtlasMap } from '../model/map';
import { addElement } from './add';
import { inOneStep, type Edit } from './edit';
import { updateElements } from './update';

const LEVELLED = ['nodes', 'frames', 'barriers', 'vertices', 'keys', 'occupants', 'items'];

export function hasLevel(id: ElementId): boolean {
  return LEVELLED.includes(collectionOf(id));
}

/** With no level, each goes back to the one it inherits. A node has none to inherit. */
export function setLevel(ids: readonly ElementId[], level: number | undefined): Edit {
  return updateElements(ids.filter(hasLevel), level ? 'Set level' : 'Inherit level', (element) => {
    const sides = isA(element, 'barriers') && element.back ? [element, element.back] : [element];
    for (const side of sides) {
      if (level) Object.assign(side, { level });
      else if (!isA(element, 'nodes')) Reflect.deleteProperty(side, 'level');
    }
  });
}

export type Mark = 'hidden' | 'goal' | 'entry' | 'pinned' | 'oneWay';

export function withMark(map: AtlasMap, ids: readonly ElementId[], mark: Mark): ElementId[] {
  return ids.filter((id) => mark in (findElement(map, id) ?? {}));
}

export function allMarked(map: AtlasMap, ids: readonly ElementId[], mark: Mark): boolean {
  return ids.length > 0 && ids.every((id) => Reflect.get(findElement(map, id) ?? {}, mark));
}

/** Marks them all, or unmarks them if all are marked. */
export function toggleMark(ids: readonly ElementId[], mark: Mark, label: string): Edit {
  return {
    label,
    apply(map, before) {
      const value = !allMarked(before, ids, mark);
      return updateElements(ids, label, (element) => {
        Object.assign(element, { [mark]: value });
        if (mark === 'hidden' && isA(element, 'barriers') && element.back)
          element.back.hidden = value;
      }).apply(map, before);
    },
  };
}

function setState(barrier: Barrier, state: BarrierState): void {
  barrier.state = state;
  if (barrier.back) barrier.back.state = state;
}

/** Gives them all the state that comes after the first one's. */
export function cycleState(ids: readonly BarrierId[]): Edit {
  let next: BarrierState | undefined;
  return updateElements(ids, 'Change barrier state', (barrier) => {
    next ??= BARRIER_STATES[BARRIER_STATES.indexOf(barrier.state) + 1] ?? BARRIER_STATES[0];
    setState(barrier, next);
  });
}

/** Locks or unlocks barriers, vertices, and conduits at their first end. */
export function toggleLock(ids: readonly ElementId[]): Edit {
  let locks: boolean | undefined;
  return updateElements(ids, 'Lock or unlock', (element) => {
    if (isA(element, 'barriers')) {
      locks ??= element.state !== 'locked';
      return setState(element, locks ? 'locked' : 'closed');
    }
    const holders = isA(element, 'conduits')
      ? element.ends
      : isA(element, 'vertices')
        ? [element]
        : [];
    locks ??= !holders.some(({ lock }) => lock);
    const [first] = holders;
    if (!locks) for (const holder of holders) delete holder.lock;
    else if (first) first.lock ??= lockSchema.parse({});
  });
}

/** The newest locked barrier of a frame's node that nothing opens yet. */
export function lastKeylessLock(map: AtlasMap, frame: FrameId): BarrierId | undefined {
  const node = map.frames[frame]?.node;
  return Object.values(map.barriers).findLast(
    ({ state, keys, soulstealing, task, from }) =>
      state === 'locked' &&
      keys.length === 0 &&
      !soulstealing &&
      !task &&
      map.frames[from]?.node === node,
  )?.id;
}

export function addKeyFor(frame: FrameId, lock: BarrierId | undefined): Edit {
  return inOneStep('Add key', [
    addElement('keys', { frame }),
    (_, made) =>
      updateElements(lock ? [lock] : [], 'Add key', (barrier) => {
        barrier.keys = idsOf('keys', made);
        if (barrier.back?.state === 'locked' && barrier.back.keys.length === 0) {
          barrier.back.keys = idsOf('keys', made);
        }
      }),
  ]);
}
