import { boxAround, centreOf, hull, inflate, type Box } from '../geometry/boxes';
import { along, lengthOf, type Segment } from '../geometry/lines';
import { step, type Point } from '../geometry/points';
import type { Measure } from '../text/measure';
import { tagOf, type Tag, type ViewLink } from '../views/map-view';
import { tagBlock, type Block } from './lettering';
import type { Ink } from './marks';
import { placedEnds, type Course, type Terrain } from './terrain';

export const ARROW_LENGTH = 13;
export const TIP_CLEARANCE = 14;

export interface Label {
  block: Block;
  box: Box;
}

/** One place where a label, or a stub with its labels, could stand. The last label is at the tip. */
export interface Spot {
  labels: Label[];
  stub?: { line: Segment; end: number };
  /** The point of the link that it belongs to. */
  root: Point;
}

/** The spots for one label or stub, best first. */
export interface Choice {
  spots: Spot[];
  area: Box;
}

const TAG_EDGES: Record<ViewLink['kind'], Ink> = {
  barrier: 'regionEdge',
  conduit: 'conduit',
  vertice: 'vertice',
  party: 'party',
};
const SLIDES = [0, -12, 12, -24, 24, -40, 40, -64, 64, -100, 100, -150, 150];
/** Where stubs leave a box: a heading, and a share of the way along that side from its middle. */
const PORTS = [0, -0.3, 0.3].flatMap((share) =>
  [
    { x: 0, y: 1 },
    { x: 0, y: -1 },
    { x: 1, y: 0 },
    { x: -1, y: 0 },
  ].map((way) => ({ way, share })),
);
const CORNERS = [1, -1].flatMap((y) => [1, -1].map((x) => ({ x, y })));

/** From the middle of a block to its edge, going one way. */
function radius({ width, height }: Pick<Box, 'width' | 'height'>, way: Point): number {
  return Math.min(width / 2 / Math.abs(way.x), height / 2 / Math.abs(way.y));
}

function labelAt(block: Block, centre: Point): Label {
  return { block, box: boxAround(centre, block.width, block.height) };
}

function choiceOf(spots: Spot[]): Choice {
  const parts = spots.flatMap(({ labels, root }) => [root, ...labels.map(({ box }) => box)]);
  return { spots, area: hull(parts) };
}

/** On the line at each of some distances along it, then beside it. */
function onLine(block: Block, points: Point[], ways: number[]): Choice {
  const stops = ways.map((way) => along(points, way));
  const spotsAt = (side: number, extra: number): Spot[] =>
    stops.slice(0, side ? 5 : undefined).map(({ at, heading }) => {
      const aside = (Math.abs(heading.y) * block.width + Math.abs(heading.x) * block.height) / 2;
      return { root: at, labels: [labelAt(block, step(at, heading, 0, side * (aside + extra)))] };
    });
  const beside = [3, 30].flatMap((extra) => [...spotsAt(-1, extra), ...spotsAt(1, extra)]);
  return choiceOf([...spotsAt(0, 0), ...beside]);
}

function atMiddle(block: Block, points: Point[]): Choice {
  const middle = lengthOf(points) / 2;
  const slides = SLIDES.filter((slide) => slide === 0 || Math.abs(slide) < middle - 8);
  return onLine(
    block,
    points,
    slides.map((slide) => middle + slide),
  );
}

function atStart(block: Block, points: Point[], hasArrow: boolean): Choice {
  const nearest = radius(block, along(points, 0).heading) + 5 + (hasArrow ? ARROW_LENGTH : 0);
  const farthest = Math.max(nearest, lengthOf(points) / 2);
  const ways = [0, 12, 26, 44, 66, 92, 124].map((slide) => nearest + slide);
  return onLine(
    block,
    points,
    ways.filter((way) => way <= farthest),
  );
}

interface Stub {
  end: number;
  tip: Block;
  /** The label of the end that it starts from. */
  base: Block | undefined;
  /** Bare line before that label, and before the tip. */
  leads: [number, number];
}

/** Round a box, first on the sides that face `outwards`. */
function roundBox(home: Box, outwards: Point, { end, tip, base, leads }: Stub): Choice {
  const centre = centreOf(home);
  const facing = (way: Point): number => way.x * outwards.x + way.y * outwards.y;
  const starts = PORTS.toSorted(
    (a, b) => Math.abs(a.share) - Math.abs(b.share) || facing(b.way) - facing(a.way),
  ).map(({ way, share }) => ({
    way,
    root: step(centre, way, radius(home, way), share * (way.x ? home.height : home.width)),
  }));
  for (const { x, y } of CORNERS) {
    const root = {
      x: centre.x + x * (home.width / 2 - 3),
      y: centre.y + y * (home.height / 2 - 3),
    };
    starts.push({ root, way: { x: x * Math.SQRT1_2, y: y * Math.SQRT1_2 } });
  }
  const spots = starts.flatMap(({ root, way }) =>
    [0, 24, 56].map((extra): Spot => {
      const half = base ? radius(base, way) : 0;
      const length = leads[0] + 2 * half + leads[1] + extra;
      const labels = base ? [labelAt(base, step(root, way, leads[0] + half))] : [];
      labels.push(labelAt(tip, step(root, way, length + radius(tip, way))));
      return { root, labels, stub: { end, line: [root, step(root, way, length)] } };
    }),
  );
  return { spots, area: inflate(choiceOf(spots).area, TIP_CLEARANCE) };
}

function merged(a: Tag | undefined, b: Tag | undefined): Tag {
  const tags = [a ?? tagOf([]), b ?? tagOf([])];
  return tagOf(
    tags.flatMap((tag) => tag.symbols),
    tags.flatMap((tag) => tag.levels),
    tags.flatMap((tag) => tag.words),
  );
}

/** Each of two levels is written on the side of the frame that it leads into. */
function inReadingOrder(tag: Tag, points: Point[]): Tag {
  const { x, y } = along(points, lengthOf(points) / 2).heading;
  const runsBackwards = Math.abs(x) >= Math.abs(y) ? x < 0 : y < 0;
  return runsBackwards ? { ...tag, levels: tag.levels.toReversed() } : tag;
}

/** Which way a place lies from the middle of its node, so that its stubs point out of the node. */
function outwardsOf(link: ViewLink, home: Box, terrain: Terrain): Point {
  const place = placedEnds(link, terrain)[0]?.place;
  const node = place?.kind === 'frame' && place.node ? terrain.place(place.node) : undefined;
  if (!node) return { x: 0, y: 1 };
  const [inner, outer] = [centreOf(home), centreOf(node.box)];
  return { x: (inner.x - outer.x) / node.box.width, y: (inner.y - outer.y) / node.box.height };
}

/** Everything of a link that needs a free spot, in the order in which it gets one. */
export function choicesOf(
  link: ViewLink,
  course: Course,
  terrain: Terrain,
  measure: Measure,
): Choice[] {
  const block = (tag: Tag): Block => tagBlock(tag, TAG_EDGES[link.kind], measure);
  const choices: Choice[] = [];
  const atEnd = (index: number | undefined, points: Point[]): void => {
    const end = index === undefined ? undefined : link.ends[index];
    if (end?.tag) choices.push(atStart(block(end.tag), points, end.arrow));
  };
  for (const { points, from, to } of course.legs) {
    atEnd(from, points);
    atEnd(to, points.toReversed());
  }
  const [leg] = course.legs;
  if (leg && link.tag)
    choices.push(atMiddle(block(inReadingOrder(link.tag, leg.points)), leg.points));

  const start = leg ? undefined : link.ends.find((end) => end.place);
  let ownTag = leg ? undefined : link.tag;
  for (const [index, end] of link.ends.entries()) {
    if (end.place) continue;
    const stub: Stub = {
      end: index,
      tip: block(merged(end.tag, ownTag)),
      base: start?.tag && block(start.tag),
      leads: [start?.arrow ? ARROW_LENGTH + 8 : 8, end.arrow ? ARROW_LENGTH + 9 : 10],
    };
    choices.push(roundBox(course.home, outwardsOf(link, course.home, terrain), stub));
    ownTag = undefined;
  }
  return choices;
}
