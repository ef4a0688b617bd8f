import { hashText } from '../dice/hash';
import { boxAround, centreOf, holds, hull, inflate, nearestIn, type Box } from '../geometry/boxes';
import { passage } from '../geometry/lines';
import { between, clamp, distance, heading, step, type Point } from '../geometry/points';
import { CARD } from '../layout/metrics';
import type { ViewLink, ViewPlace } from '../views/map-view';
import { BERTH, detour } from './detour';
import {
  leewayOf,
  placedEnds,
  type Course,
  type PlacedEnd,
  type Solid,
  type Terrain,
} from './terrain';

const JUNCTION_SIZE = 14;
/** Boxes that face each other over this width are joined by a level or upright line. */
const FACING = 36;
/** Between parallel lines: room for a label on each. */
const LANE = { x: 58, y: 26 };
const WIDEST_LANE = 200;
const STRIDE = 2048;

interface Lane {
  /** From the middle lane, which is 0. */
  offset: number;
  clearance: number;
}

/** Where a line from a box aims from: a card's centre, or the near part of something larger. */
function anchorIn(box: Box, towards: Point): Point {
  const core = boxAround(
    centreOf(box),
    Math.max(0, box.width - CARD.width),
    Math.max(0, box.height - CARD.height),
  );
  return nearestIn(core, towards);
}

function anchors(a: Box, b: Box): [Point, Point] {
  const from = anchorIn(a, centreOf(b));
  const to = anchorIn(b, from);
  const [left, right] = [Math.max(a.x, b.x), Math.min(a.x + a.width, b.x + b.width)];
  const [top, bottom] = [Math.max(a.y, b.y), Math.min(a.y + a.height, b.y + b.height)];
  if (right - left >= 2 * FACING && bottom < top) from.x = to.x = (left + right) / 2;
  if (bottom - top >= FACING && right < left) from.y = to.y = (top + bottom) / 2;
  return [from, to];
}

/** The spot on a container's border that something inside it is joined to. */
function wallFor(inner: Box, outer: Box, terrain: Terrain): Box {
  const from = centreOf(inner);
  const walls = [
    { x: from.x, y: outer.y + outer.height },
    { x: from.x, y: outer.y },
    { x: outer.x, y: from.y },
    { x: outer.x + outer.width, y: from.y },
  ];
  const isClear = (wall: Point): boolean =>
    terrain.solidsIn(inflate(hull([from, wall]), BERTH)).every(({ box }) => holds(box, from));
  const wall =
    walls.find(isClear) ?? walls.reduce((a, b) => (distance(from, b) < distance(from, a) ? b : a));
  return boxAround(wall, 0);
}

/** Searched a stride at a time, since the box round a long slanting line holds most of the map. */
function solidsAlong(from: Point, to: Point, leeway: number, terrain: Terrain): Solid[] {
  const strides = Math.ceil(distance(from, to) / STRIDE) || 1;
  const solids = new Set<Solid>();
  for (let index = 0; index < strides; index++) {
    const stretch = hull([
      between(from, to, index / strides),
      between(from, to, (index + 1) / strides),
    ]);
    for (const solid of terrain.solidsIn(inflate(stretch, leeway + BERTH))) solids.add(solid);
  }
  return [...solids];
}

/** Cuts off the start of a line where it is still inside a box. */
function leaving(box: Box, points: Point[]): Point[] {
  const outside = points.findIndex((point) => !holds(box, point));
  const [inner, outer] = [points[outside - 1], points[outside]];
  if (!inner || !outer) return points;
  return [between(inner, outer, passage(inner, outer, box)?.[1] ?? 0), ...points.slice(outside)];
}

function line(a: Box, b: Box, lane: Lane, leeway: number, terrain: Terrain): Point[] {
  const [start, end] = anchors(a, b);
  const way = heading(start, end);
  const pitch = Math.abs(way.y) * LANE.x + Math.abs(way.x) * LANE.y;
  const aside = clamp(lane.offset * pitch, -WIDEST_LANE, WIDEST_LANE);
  const [wideStart, wideEnd] = [step(start, way, 0, aside), step(end, way, 0, aside)];
  const keepIn = (box: Box, point: Point): Point =>
    box.width > 0 ? nearestIn(inflate(box, -6), point) : point;
  const [from, to] = [keepIn(a, wideStart), keepIn(b, wideEnd)];
  const trim = (points: Point[]): Point[] =>
    leaving(b, leaving(a, points).toReversed()).toReversed();

  const inTheWay = (margin: number): Solid[] =>
    solidsAlong(from, to, margin, terrain).filter(({ box }) => {
      const berth = inflate(box, BERTH);
      return !holds(berth, from) && !holds(berth, to) && !holds(a, box) && !holds(b, box);
    });
  if (!inTheWay(0).some(({ box }) => passage(from, to, inflate(box, BERTH)))) {
    // More lanes than fit the side of a card bow outwards.
    const bow = distance(from, wideStart) > 4 ? [0.38, 0.62] : [];
    return trim([from, ...bow.map((share) => between(wideStart, wideEnd, share)), to]);
  }

  const solids = inTheWay(leeway).sort((one, other) => (one.key < other.key ? -1 : 1));
  const round = (chosen: Solid[]): Point[] | undefined => {
    const obstacles = chosen.map(({ box, kind }) => ({
      box,
      clearance: lane.clearance * (kind === 'node' ? 2.5 : 1),
    }));
    return detour(from, to, obstacles, leeway);
  };
  return trim(round(solids) ?? round(solids.filter(({ kind }) => kind === 'filled')) ?? [from, to]);
}

function laneOf(link: ViewLink, a: ViewPlace, b: ViewPlace, terrain: Terrain): Lane {
  const parallels = terrain
    .linksAt(a.id)
    .filter(({ ends }) => ends.length === 2 && ends.some((end) => end.place === b.id))
    .map(({ id }) => id)
    .sort();
  const index = parallels.indexOf(link.id);
  // Lines that round the same corner do so at different distances.
  const ring = parallels.length > 1 ? index % 4 : hashText(link.id) % 3;
  const offset = index < 0 ? 0 : index - (parallels.length - 1) / 2;
  return { offset: a.id < b.id ? offset : -offset, clearance: 14 + ring * 7 };
}

/** In rings of eight round the middle of its ends. A tight spot nearby beats a roomy one far off. */
const JUNCTION_SEARCHES = [
  { clearance: 72, turns: 9, stride: 40 },
  { clearance: 48, turns: 57, stride: 32 },
];

function junctionFor(ends: PlacedEnd[], terrain: Terrain): Point {
  const centres = ends.map(({ place }) => centreOf(place.box));
  const middle = centres.reduce((mean, centre, index) => between(mean, centre, 1 / (index + 1)));
  for (const { clearance, turns, stride } of JUNCTION_SEARCHES) {
    for (let turn = 0; turn < turns; turn++) {
      const angle = (turn * Math.PI) / 4;
      const way = { x: Math.cos(angle), y: Math.sin(angle) };
      const spot = step(middle, way, stride * Math.ceil(turn / 8));
      const solids = terrain.solidsIn(boxAround(spot, clearance));
      if (solids.every(({ kind }) => kind !== 'filled')) return spot;
    }
  }
  return middle;
}

/** The way a link's lines go, round whatever stands between its ends. */
export function courseOf(link: ViewLink, terrain: Terrain): Course | undefined {
  const ends = placedEnds(link, terrain);
  const [first, second] = ends;
  if (!first) return undefined;
  const home = first.place.box;
  if (!second) return { legs: [], junction: undefined, home };
  const leeway = leewayOf(link);

  if (link.ends.length > 2 || first.place === second.place) {
    const junction = junctionFor(ends, terrain);
    const hub = boxAround(junction, 0);
    const legs = ends.map(({ index, place }) => {
      const twins = ends.filter((end) => end.place === place).map((end) => end.index);
      const lane = {
        offset: twins.indexOf(index) - (twins.length - 1) / 2,
        clearance: 14 + (index % 3) * 7,
      };
      const points = line(place.box, hub, lane, leeway / 2, terrain).with(-1, junction);
      return { from: index, to: undefined, points };
    });
    return { legs, junction, home: boxAround(junction, JUNCTION_SIZE) };
  }

  const [a, b] = [first.place.box, second.place.box];
  const from = holds(a, b) ? wallFor(b, a, terrain) : a;
  const to = holds(b, a) ? wallFor(a, b, terrain) : b;
  const points = line(from, to, laneOf(link, first.place, second.place, terrain), leeway, terrain);
  return { legs: [{ points, from: first.index, to: second.index }], junction: undefined, home };
}
