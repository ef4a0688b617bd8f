import { recordingDice } from '../dice/recorder';
import { GONE, refuse, type Edit } from '../edits/edit';
import { create } from '../model/create';
import { collectionOf, isA, isIdOf, type Collection, type ElementId } from '../model/ids';
import { findElement, type AtlasMap, type MapElement } from '../model/map';
import { frameLevel } from '../rules/levels';
import { isBeing, isItem, type Entry } from './entry';
import { glitchFrom, hazardFrom, itemFrom, occupantFrom, qualityFrom } from './make';

function homesOf(entry: Entry): { collections: Collection[]; words: string } {
  if (isItem(entry))
    return { collections: ['frames', 'occupants'], words: 'a frame or a creature' };
  if (entry.kind === 'hazard')
    return { collections: ['barriers', 'conduits'], words: 'a barrier or a conduit' };
  if (entry.kind === 'glitch')
    return {
      collections: ['frames', 'nodes', 'barriers', 'occupants', 'items'],
      words: 'a frame, node, barrier, creature or item',
    };
  return { collections: ['frames', 'nodes'], words: 'a frame or a node' };
}

/** Why an entry cannot go on this target, if it cannot. */
export function misfit(entry: Entry, target: ElementId | undefined): string | undefined {
  const { collections, words } = homesOf(entry);
  const fits = target && collections.includes(collectionOf(target));
  return fits ? undefined : `“${entry.name}” goes on ${words}.`;
}

function put(map: AtlasMap, entry: Entry, target: MapElement, seed: string): void {
  const { id } = target;
  const frame = isIdOf('frames', id) ? id : undefined;
  if (isBeing(entry)) {
    const home = isIdOf('nodes', id) ? { node: id } : { frame };
    create(map, 'occupants', { ...occupantFrom(entry), ...home });
    if (entry.kind === 'voice' && isA(target, 'nodes')) target.voice ||= entry.name;
  } else if (isItem(entry)) {
    const home = isIdOf('occupants', id) ? { carrier: id } : { frame };
    create(map, 'items', { ...itemFrom(entry, recordingDice(seed)), ...home });
  } else if (entry.kind === 'glitch') {
    Object.assign(target, { glitch: glitchFrom(entry) });
  } else if (entry.kind === 'hazard') {
    Object.assign(isA(target, 'conduits') ? (target.ends[0] ?? {}) : target, {
      hazard: hazardFrom(entry),
    });
  } else if (isA(target, 'nodes', 'frames')) {
    target.qualities.push(qualityFrom(entry, target.level ?? frameLevel(map, frame)));
  }
}

/** Puts what an entry describes in or on something. An item's level is rolled from the seed. */
export function placeEntry(entry: Entry, targetId: ElementId, seed: string): Edit {
  return {
    label: `Add ${entry.kind === 'other' ? 'item' : entry.kind}`,
    apply(map) {
      const target = findElement(map, targetId);
      if (!target) return GONE;
      const reason = misfit(entry, targetId);
      if (reason) return refuse(reason);
      put(map, entry, target, seed);
    },
  };
}
