import { groupBy } from '../../base/group-by';
import type { Item, Key } from '../../model/contents';
import type { FrameId } from '../../model/ids';
import {
  descendantsOf,
  itemsWith,
  keysWith,
  nodesInOrder,
  occupantsIn,
  type ContainerId,
} from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import { nameKey } from '../../text/escapes';
import { escapeName, oneLine } from './escape';

export const LOOSE_FRAMES = 'Loose frames';

/** How the outline refers to a thing from a frame, with `#2` where its name alone would not do. */
export type Label = (id: string, from?: FrameId) => string;

function numbered(things: readonly { id: string; name: string }[]): [string, string][] {
  const namesakes = groupBy(things, ({ name }) => [nameKey(oneLine(name))]);
  return [...namesakes].flatMap(([key, group]) =>
    group.map(({ id, name }, index): [string, string] => {
      const ordinal = group.length > 1 || key === '' ? ` #${index + 1}` : '';
      return [id, `${escapeName(name)}${ordinal}`.trim()];
    }),
  );
}

/** The keys and items written under a frame, or under the title where they are in none. */
export function thingsAt(
  map: AtlasMap,
  frame: FrameId | undefined,
): { keys: Key[]; items: Item[] } {
  const places = frame ? [frame] : [undefined, ...nodesInOrder(map).map(({ id }) => id)];
  const holders = [
    frame,
    ...places.flatMap((place) => occupantsIn(map, place).map(({ id }) => id)),
  ];
  return {
    keys: holders.flatMap((holder) => keysWith(map, holder)),
    items: holders.flatMap((holder) => itemsWith(map, holder)),
  };
}

/** Namesakes are counted in the order that they are written in. */
export function labelsOf(map: AtlasMap): Label {
  const nodes = nodesInOrder(map);
  const regions = [...nodes.map(({ id }) => id), undefined];
  const frames = regions.map((region) => descendantsOf(map, region));
  const places: ContainerId[] = regions.flatMap((region, index) => [
    ...(region ? [region] : []),
    ...(frames[index] ?? []).map(({ id }) => id),
  ]);
  const frameIds = frames.flat().map(({ id }) => id);
  const labels = new Map([
    ...numbered([...nodes, { id: '', name: LOOSE_FRAMES }]),
    ...frames.flatMap(numbered),
    ...numbered([undefined, ...frameIds].flatMap((frame) => thingsAt(map, frame).keys)),
    ...numbered([undefined, ...frameIds].flatMap((frame) => thingsAt(map, frame).items)),
    ...numbered([undefined, ...places].flatMap((place) => occupantsIn(map, place))),
    ...numbered(Object.values(map.planes)),
  ]);
  const nodeOf = new Map(frames.flat().map(({ id, node }): [string, string] => [id, node ?? '']));
  return (id, from) => {
    const [own = '', node] = [labels.get(id), nodeOf.get(id)];
    const isNear = from && from !== id && node === nodeOf.get(from);
    return node === undefined || isNear ? own : `${labels.get(node)} / ${own}`;
  };
}
