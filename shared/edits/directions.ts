import { centreOf, inflate, overlaps, shifted } from '../geometry/boxes';
import { minus, type Point } from '../geometry/points';
import { boxOf, SEAT_EXTENT, extentOf } from '../layout/extents';
import { SEAT, GAP } from '../layout/metrics';
import { idsOf, type BarrierId, type ConduitId, type FrameId } from '../model/ids';
import { barriersAt, childrenOf, conduitsAt, containerOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { addFrame } from './add';
import { addBarrier } from './connect';
import { GONE, inOneStep, type Edit } from './edit';
import { place } from './move';

export const DIRECTIONS = {
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
} as const;

/** A frame, and the link that leads to it. */
export interface Step {
  frame: FrameId;
  link?: BarrierId | ConduitId;
}

export function stepsFrom(map: AtlasMap, here: FrameId): Step[] {
  return [
    ...barriersAt(map, here).map(({ id, from, to }) => ({
      link: id,
      frame: from === here ? to : from,
    })),
    ...conduitsAt(map, here).flatMap(({ id, ends }) =>
      ends.flatMap(({ frame }) => (frame && frame !== here ? [{ link: id, frame }] : [])),
    ),
  ];
}

/** The linked frame that lies most in a direction, or else the nearest unlinked one that way. */
export function stepTowards(map: AtlasMap, here: Frame, direction: Point): Step | undefined {
  const start = centreOf(boxOf(map, here.id));
  function best(steps: Step[]): Step | undefined {
    const costs = steps.flatMap((step) => {
      const { x, y } = minus(centreOf(boxOf(map, step.frame)), start);
      const ahead = x * direction.x + y * direction.y;
      const aside = Math.abs(x * direction.y + y * direction.x);
      return ahead > 0 && aside <= 2 * ahead ? [{ step, cost: ahead + 3 * aside }] : [];
    });
    return costs.sort((a, b) => a.cost - b.cost)[0]?.step;
  }
  const neighbours = [...childrenOf(map, containerOf(here)), ...childrenOf(map, here.id)];
  return best(stepsFrom(map, here.id)) ?? best(neighbours.map(({ id }) => ({ frame: id })));
}

/** A new frame beside this one with a barrier to it, or just the barrier if a frame is there. */
export function extendFrom(id: FrameId, direction: Point): Edit {
  return {
    label: 'Add linked frame',
    apply(map, before) {
      const here = before.frames[id];
      if (!here) return GONE;
      const box = shifted(extentOf(before, id), here.position);
      const centre = centreOf(box);
      const position = {
        x: centre.x + direction.x * ((box.width + SEAT.width) / 2 + GAP.x),
        y: centre.y + direction.y * ((box.height + SEAT.height) / 2 + GAP.y),
      };
      const there = childrenOf(before, containerOf(here)).find((other) =>
        overlaps(
          shifted(extentOf(before, other.id), other.position),
          inflate(shifted(SEAT_EXTENT, position), GAP.y / 4),
        ),
      );
      if (!there) {
        // The direction wins, even where a frame added any other way would shun a neighbouring node.
        return inOneStep('Add linked frame', [
          addFrame(containerOf(here), { position }, id),
          (_, made) => place(idsOf('frames', made).map((frame) => ({ id: frame, position }))),
        ]).apply(map, before);
      }
      if (!stepsFrom(before, id).some(({ frame }) => frame === there.id)) {
        addBarrier(id, there.id).apply(map, before);
      }
      return { select: [there.id] };
    },
  };
}
