import { cornersOf, inflate, type Box } from '../geometry/boxes';
import { distanceToSegment, passage } from '../geometry/lines';
import { distance, type Point } from '../geometry/points';

/** How near to an obstacle a line may pass. */
export const BERTH = 8;
const MOST_STEPS = 240;
const OBSTACLES_A_STEP = 8;
/** A bend must save this much length to be worth making. */
const BEND_COST = 24;
/** Above 1, so that a long way is found without trying every near tie. */
const HASTE = 1.1;

export interface Obstacle {
  box: Box;
  /** How far from its corners a line turns. */
  clearance: number;
}

interface Waypoint {
  at: Point;
  cost: number;
  before: Waypoint | undefined;
}

interface Blocker {
  box: Box;
  corners: Point[];
}

function firstInTheWay(from: Point, to: Point, blockers: Blocker[]): Blocker | undefined {
  let first: Blocker | undefined;
  let soonest = Infinity;
  for (const blocker of blockers) {
    const enters = passage(from, to, blocker.box)?.[0] ?? Infinity;
    if (enters < soonest) [first, soonest] = [blocker, enters];
  }
  return first;
}

/** The goal if it is in sight, else the visible corners of whatever hides it. */
function nextSteps(from: Point, goal: Point, blockers: Blocker[]): Point[] {
  const met = new Set<Blocker>();
  const tries = [goal];
  const visible: Point[] = [];
  for (const point of tries) {
    const blocker = firstInTheWay(from, point, blockers);
    if (!blocker) visible.push(point);
    else if (!met.has(blocker) && met.size < OBSTACLES_A_STEP) {
      met.add(blocker);
      tries.push(...blocker.corners);
    }
  }
  return visible;
}

function trail(last: Waypoint): Point[] {
  const points: Point[] = [];
  for (let point: Waypoint | undefined = last; point; point = point.before) points.push(point.at);
  return points.reverse();
}

/** A short way round the obstacles that strays at most `leeway` from the straight line, if any. */
export function detour(
  from: Point,
  to: Point,
  obstacles: Obstacle[],
  leeway: number,
): Point[] | undefined {
  if (!obstacles.some(({ box }) => passage(from, to, inflate(box, BERTH)))) return [from, to];
  const blockers = obstacles.map(({ box, clearance }) => ({
    box: inflate(box, BERTH),
    corners: cornersOf(inflate(box, clearance)).filter(
      (corner) => distanceToSegment(corner, [from, to]) <= leeway,
    ),
  }));
  const outlook = ({ at, cost }: Waypoint): number => cost + HASTE * distance(at, to);
  const open = new Map<Point, Waypoint>([[from, { at: from, cost: 0, before: undefined }]]);
  const settled = new Set<Point>();

  while (open.size && settled.size < MOST_STEPS) {
    const here = [...open.values()].reduce((best, other) =>
      outlook(other) < outlook(best) ? other : best,
    );
    if (here.at === to) return trail(here);
    open.delete(here.at);
    settled.add(here.at);
    for (const at of nextSteps(here.at, to, blockers)) {
      const cost = here.cost + distance(here.at, at) + BEND_COST;
      if (settled.has(at) || cost >= (open.get(at)?.cost ?? Infinity)) continue;
      open.set(at, { at, cost, before: here });
    }
  }
  return undefined;
}
