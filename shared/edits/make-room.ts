import { overlaps, shifted, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import { extentOf, type BoxId } from '../layout/extents';
import { contentsOf, gapIn } from '../layout/free-spot';
import { withPlacements, type Placement } from '../layout/placement';
import { Seating } from '../layout/seating';
import { isIdOf } from '../model/ids';
import { containerOf, type ContainerId } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import type { Edit } from './edit';
import { place } from './move';

function holderOf(map: AtlasMap, id: BoxId): ContainerId {
  const frame = isIdOf('frames', id) ? map.frames[id] : undefined;
  return frame && containerOf(frame);
}

/** A box, and the boxes round it, from the inside out. */
function outwards(map: AtlasMap, id: ContainerId): BoxId[] {
  return id ? [id, ...outwards(map, holderOf(map, id))] : [];
}

interface Neighbour {
  id: BoxId;
  position: Point;
  extent: Box;
  box: Box;
}

function neighboursOf(map: AtlasMap, id: BoxId): { all: Neighbour[]; covered: Neighbour[] } {
  const all = contentsOf(map, holderOf(map, id)).map(({ id, position }) => {
    const extent = extentOf(map, id);
    return { id, position, extent, box: shifted(extent, position) };
  });
  const own = all.find((each) => each.id === id);
  const covered = all.filter((each) => own && each !== own && overlaps(each.box, own.box));
  return { all, covered };
}

/** The first of these boxes, or of those round them, that lies over a neighbour, and that neighbour. */
export function firstOverlap(map: AtlasMap, ids: readonly BoxId[]): [BoxId, BoxId] | undefined {
  for (const id of new Set(ids.flatMap((each) => outwards(map, each)))) {
    const [other] = neighboursOf(map, id).covered;
    if (other) return [id, other.id];
  }
  return undefined;
}

function stepsAside(map: AtlasMap, id: BoxId): Placement[] {
  const { all, covered } = neighboursOf(map, id);
  const gap = gapIn(holderOf(map, id));
  const seating = new Seating();
  for (const each of all) if (!covered.includes(each)) seating.take(each.box);
  return covered.map(({ id, extent, position }) => {
    const stride = { x: (extent.width + gap.x) / 4, y: (extent.height + gap.y) / 4 };
    return {
      id,
      position: seating.settle(extent, position, { x: gap.x - 1, y: gap.y - 1 }, stride),
    };
  });
}

/** Moves what these boxes, or those round them, lie over to the nearest free spot. */
export function makeRoom(ids: readonly BoxId[]): Edit {
  return {
    label: 'Make room',
    apply(map, before) {
      const placements: Placement[] = [];
      let moved = before;
      for (const id of ids.flatMap((each) => outwards(before, each))) {
        const steps = stepsAside(moved, id);
        if (steps.length > 0) moved = withPlacements(moved, steps);
        placements.push(...steps);
      }
      return place(placements).apply(map, before);
    },
  };
}
