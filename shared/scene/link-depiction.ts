import { boxAround, hull, inflate } from '../geometry/boxes';
import { along, crossing, segmentsOf, type Segment } from '../geometry/lines';
import { between, distance, heading, step, type Point } from '../geometry/points';
import { keyOf, type ViewLink } from '../views/map-view';
import { boxMark, marksAt } from './lettering';
import type { Depiction, DepictionEnd, Ink, LineMark, Mark } from './marks';
import { LAYERS } from './place-depictions';
import { ARROW_LENGTH, type Spot } from './spots';
import type { Course } from './terrain';

const HOP = 7;
const BEND = 22;
const ARC_SHARES = [0, 1, 2, 3, 4, 5, 6].map((index) => index / 6);

export const STROKES: Record<ViewLink['kind'], { stroke: Ink; weight: number; layer: number }> = {
  barrier: { stroke: 'barrier', weight: 1.5, layer: LAYERS.barrier },
  conduit: { stroke: 'conduit', weight: 4, layer: LAYERS.conduit },
  vertice: { stroke: 'vertice', weight: 2, layer: LAYERS.marker },
  party: { stroke: 'party', weight: 2, layer: LAYERS.marker },
};

function withRoundBends(points: Point[]): Point[] {
  return points.flatMap((corner, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return [corner];
    const cut = Math.min(BEND, distance(before, corner) / 2.1, distance(corner, after) / 2.1);
    const enter = step(corner, heading(corner, before), cut);
    const leave = step(corner, heading(corner, after), cut);
    return ARC_SHARES.map((share) =>
      between(between(enter, corner, share), between(corner, leave, share), share),
    );
  });
}

/** A half circle over each crossing, bulging upwards. Crossings that lie close share one. */
function hopsOn(segment: Segment, crossed: Segment[]): Point[] {
  const [a, b] = segment;
  const length = distance(a, b);
  const spans: { from: number; to: number }[] = [];
  const shares = crossed.flatMap((other) => crossing(segment, other) ?? []);
  for (const at of shares.map((share) => share * length).sort((one, other) => one - other)) {
    if (at < HOP || at > length - HOP) continue;
    const last = spans.at(-1);
    if (last && at - HOP < last.to) last.to = at + HOP;
    else spans.push({ from: at - HOP, to: at + HOP });
  }
  const way = heading(a, b);
  const rise = way.x >= 0 ? -HOP : HOP;
  return spans.flatMap(({ from, to }) =>
    ARC_SHARES.map((share) => {
      const ahead = from + ((to - from) * (1 - Math.cos(share * Math.PI))) / 2;
      return step(a, way, ahead, rise * Math.sin(share * Math.PI));
    }),
  );
}

function withHops(points: Point[], crossed: Segment[]): Point[] {
  const rest = segmentsOf(points).flatMap((segment) => [...hopsOn(segment, crossed), segment[1]]);
  return [...points.slice(0, 1), ...rest];
}

/** A line, stopped short of the arrowhead at each end that has one. */
export function lineMarks(
  line: Omit<LineMark, 'kind'>,
  arrows: [boolean, boolean],
  crossed: Segment[] = [],
): Mark[] {
  let { points } = line;
  const heads: Mark[] = [];
  for (const hasArrow of arrows) {
    const { at: tip, heading: way } = along(points, 0);
    if (hasArrow) {
      const barbs = [-1, 1].map((side) =>
        step(tip, way, ARROW_LENGTH, side * (4.2 + line.weight * 0.7)),
      );
      heads.push({ kind: 'shape', points: [tip, ...barbs], fill: line.stroke });
      points = points.with(0, step(tip, way, ARROW_LENGTH - 2));
    }
    points = points.toReversed();
  }
  return [{ ...line, kind: 'line', points: withHops(withRoundBends(points), crossed) }, ...heads];
}

export function linkDepiction(
  link: ViewLink,
  course: Course,
  spots: Spot[],
  crossed: Segment[],
): Depiction {
  const { stroke, layer, weight: usual } = STROKES[link.kind];
  const style = { stroke, weight: link.weight ?? usual, dash: link.dash };
  const marks: Mark[] = [];
  const ends = new Map<number, DepictionEnd>();
  const draw = (points: Point[], from: number | undefined, to: number | undefined): void => {
    const hasArrow = (index = -1): boolean => link.ends[index]?.arrow ?? false;
    marks.push(...lineMarks({ ...style, points }, [hasArrow(from), hasArrow(to)], crossed));
    for (const [index, at] of [
      [from, points[0]],
      [to, points.at(-1)],
    ] as const) {
      if (index !== undefined && at) ends.set(index, { index, at });
    }
  };

  for (const { points, from, to } of course.legs) draw(points, from, to);
  const start = course.legs.length ? undefined : link.ends.findIndex((end) => end.place);
  for (const { stub, labels } of spots) {
    const tip = labels.at(-1);
    if (!stub || !tip) continue;
    draw([course.junction ?? stub.line[0], stub.line[1]], start, stub.end);
    const leadsTo = link.ends[stub.end]?.leadsTo;
    ends.set(stub.end, { index: stub.end, at: stub.line[1], stub: tip.box, leadsTo });
  }
  if (course.junction)
    marks.push(boxMark(boxAround(course.junction, 14), { radius: 7, fill: stroke }));
  for (const { block, box } of spots.flatMap((spot) => spot.labels)) {
    marks.push(...marksAt(block, box));
  }

  const bounds = inflate(
    hull(marks.flatMap((mark) => ('box' in mark ? [mark.box] : mark.points))),
    style.weight,
  );
  return {
    key: keyOf(link),
    id: link.id,
    kind: link.kind,
    layer,
    bounds,
    marks,
    ends: [...ends.values()],
  };
}
