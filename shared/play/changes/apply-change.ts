import { deleteElements } from '../../edits/delete';
import { applyEdit, GONE, type Edit, type EditOutcome } from '../../edits/edit';
import { moveThingsTo } from '../../edits/move';
import { updateElements } from '../../edits/update';
import type { Quality } from '../../model/fields';
import { isIdOf, type ElementId, type FrameId } from '../../model/ids';
import type { Change } from '../../model/play/effects';
import { framesOf } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import { add } from './add';
import { eraseFrames } from './erase';
import { lock, unlock } from './locking';
import { meldFrames } from './meld';

type ChangeOf<K extends Change['kind']> = Extract<Change, { kind: K }>;

/** A quality of the whole node is handed down to its other frames. */
function suppress(frameId: FrameId, quality: Quality): Edit {
  const isIt = ({ text, kind, damage }: Quality): boolean =>
    text === quality.text && kind === quality.kind && damage === quality.damage;
  return {
    label: 'Suppress quality',
    apply(map, before) {
      const frame = map.frames[frameId];
      if (!frame) return GONE;
      const node = frame.node && map.nodes[frame.node];
      const holder = [frame, node].find((each) => each?.qualities.some(isIt));
      if (!holder) return GONE;
      holder.qualities.splice(holder.qualities.findIndex(isIt), 1);
      if (holder === frame) return;
      for (const { id } of framesOf(before, frame.node)) {
        if (id !== frameId) map.frames[id]?.qualities.push(quality);
      }
    },
  };
}

/** Once a brought key has been handed out, the log alone says where it is. */
function shift({ thing, frame, node, level }: ChangeOf<'shift'>): Edit {
  const moving = moveThingsTo([thing], frame);
  return {
    ...moving,
    apply(map, before) {
      const key = isIdOf('keys', thing) && map.keys[thing];
      if (key) key.brought = false;
      const note = moving.apply(map, before);
      const creature = isIdOf('occupants', thing) && map.occupants[thing];
      if (creature && node) creature.node = node;
      if (creature && level !== undefined) creature.level ??= level;
      return note;
    },
  };
}

function editFor(map: AtlasMap, change: Change): Edit {
  switch (change.kind) {
    case 'add':
      return add(change);
    case 'lock':
      return lock(change);
    case 'unlock':
      return unlock(change);
    case 'break':
      return updateElements([change.on], 'Break', ({ variants }) => {
        if (!variants.includes('broken')) variants.push('broken');
      });
    case 'meld':
      return meldFrames(map, change.frame, change.into);
    case 'delete':
      return eraseFrames(map, change.frames, change.emptied);
    case 'remove':
      return deleteElements([change.thing]);
    case 'quality':
      return updateElements([change.frame], 'Add quality', ({ qualities }) => {
        qualities.push(change.quality);
      });
    case 'suppress':
      return suppress(change.frame, change.quality);
    case 'shift':
      return shift(change);
  }
}

/** What a change is about, for pointing it out on the map. */
export function subjectsOf(change: Change): ElementId[] {
  switch (change.kind) {
    case 'add':
      return [change.nodes, change.frames, change.barriers, change.conduits]
        .flat()
        .map(({ id }) => id);
    case 'lock':
    case 'unlock':
    case 'break':
      return [change.on];
    case 'meld':
      return [change.frame, change.into];
    case 'delete':
      return change.frames;
    case 'remove':
      return [];
    default:
      return change.frame ? [change.frame] : [];
  }
}

const outcomes = new WeakMap<AtlasMap, WeakMap<Change, EditOutcome>>();

/** Remembered, so that when an effect ends only the changes after it are worked out again. */
export function applyChange(map: AtlasMap, change: Change): EditOutcome {
  const known = outcomes.get(map) ?? new WeakMap<Change, EditOutcome>();
  const outcome = known.get(change) ?? applyEdit(map, editFor(map, change));
  outcomes.set(map, known.set(change, outcome));
  return outcome;
}
