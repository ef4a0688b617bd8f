import { maxBy } from 'es-toolkit';
import { boxAround, centreOf, hull, inflate, overlaps, type Box } from '../../geometry/boxes';
import { segmentsOf } from '../../geometry/lines';
import type { Point } from '../../geometry/points';
import type { ViewNode } from '../../views/map-view';
import type { Ground } from '../ground';
import { shorelineOf } from '../islands';
import { titleBlocks } from '../label-blocks';
import type { Block } from '../lettering';
import { coursesIn, wholeFairwaysIn } from '../routing/ports';
import type { Shoreline } from '../shoreline';
import type { LabelSpot } from './along-lines';
import { SPRAWL } from './ashore';
import { overhang, SIDE_WAYS } from './beside';
import { contest } from './contest';
import { allOfIslands, junctionGrounds } from './junctions';
import { gathered } from './obstacles';

const TITLE_GAPS = [
  { gap: 24, cost: 0 },
  { gap: 13, cost: 0.9 },
  { gap: 56, cost: 1.5 },
];
const TITLE_SLIDES = [0, -0.15, 0.15, -0.35, 0.35];
const SKYLINE_STRIP = 16;

/** Puts a box against a coast from one side: as near as it may come, with its middle level with `at`. */
function approachTo(
  coast: Point[][],
  box: Box,
  way: Point,
): (size: Block, at: number, gap: number) => Box {
  const isUpright = way.y !== 0;
  const sideways = ({ x, y }: Point): number => (isUpright ? x : y);
  const outwards = ({ x, y }: Point): number => x * way.x + y * way.y;
  const stripOf = (at: number): number => Math.floor((at - sideways(box)) / SKYLINE_STRIP);
  const skyline = new Map<number, number>();
  for (const [a, b] of coast.filter((ring) => overlaps(hull(ring), box)).flatMap(segmentsOf)) {
    const out = Math.max(outwards(a), outwards(b));
    const [one, other] = [stripOf(sideways(a)), stripOf(sideways(b))];
    for (let strip = Math.min(one, other); strip <= Math.max(one, other); strip++)
      skyline.set(strip, Math.max(out, skyline.get(strip) ?? out));
  }
  return ({ width, height }, at, gap) => {
    const reach = (isUpright ? width : height) / 2 + gap;
    let edge = outwards(centreOf(box));
    for (let strip = stripOf(at - reach); strip <= stripOf(at + reach); strip++)
      edge = Math.max(edge, skyline.get(strip) ?? edge);
    const out = edge + gap + (isUpright ? height : width) / 2;
    return boxAround(
      isUpright ? { x: at, y: out * way.y } : { x: out * way.x, y: at },
      width,
      height,
    );
  };
}

const TITLE_SIDES = [
  { way: SIDE_WAYS.above, cost: 0 },
  { way: SIDE_WAYS.below, cost: 2.5 },
  { way: SIDE_WAYS.left, cost: 5 },
  { way: SIDE_WAYS.right, cost: 5 },
];

function titleSpots(
  node: ViewNode,
  shoreline: Shoreline,
  blocks: Block[],
  usual: typeof TITLE_SIDES,
): LabelSpot[] {
  // The middle of an island in several parts may be open sea, so the title goes with the largest.
  const box =
    maxBy(shoreline.coast.map(hull), ({ width, height }) => width * height) ?? shoreline.box;
  const wanted = node.labelSide && SIDE_WAYS[node.labelSide];
  const sides = wanted ? [{ way: wanted.y ? { x: 0, y: wanted.y } : wanted, cost: 0 }] : usual;
  const middle = wanted?.y ? wanted.x * 0.36 : 0;
  return sides.flatMap(({ way, cost }) => {
    const approach = approachTo(shoreline.coast, box, way);
    return TITLE_SLIDES.flatMap((slide) => {
      const at = way.y
        ? box.x + box.width * (0.5 + middle + slide)
        : box.y + box.height * (0.5 + slide);
      return blocks.flatMap((block, shape) =>
        TITLE_GAPS.map(({ gap, cost: nearness }) => {
          const spot = approach(block, at, gap);
          const worse =
            cost + nearness + Math.abs(slide) * 7 + shape * 1.8 + overhang(spot, box) * SPRAWL;
          return { block, boxes: [spot], root: centreOf(spot), cost: worse, titles: node.id };
        }),
      );
    });
  });
}

/** How far beyond its shore a title can reach. */
export const TITLE_REACH = 400;

function wishesOf(ground: Ground, key: string, sides: typeof TITLE_SIDES): LabelSpot[][] {
  const [node, shoreline] = [ground.place(key), shorelineOf(ground, key)];
  if (node?.kind !== 'node' || node.untitled || !shoreline) return [];
  return [titleSpots(node, shoreline, titleBlocks(node, ground.measure), sides)];
}

export const titles = contest({
  entrants: (ground, area) => ground.nodesNear(inflate(area, TITLE_REACH, 0)),
  wishes: (ground, key) => wishesOf(ground, key, TITLE_SIDES.slice(0, 2)),
  lastResorts: (ground, key) => wishesOf(ground, key, TITLE_SIDES.slice(2)),
  obstacles: gathered(allOfIslands, wholeFairwaysIn, coursesIn, junctionGrounds),
});
