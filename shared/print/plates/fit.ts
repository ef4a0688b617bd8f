import { centreOf, hull, overlaps, union, type Box } from '../../geometry/boxes';
import { lengthOf, passage, segmentsOf } from '../../geometry/lines';
import type { Point } from '../../geometry/points';
import { CARD } from '../../layout/metrics';
import type { PlaceId } from '../../model/ids';
import type { Depiction } from '../../scene/marks';
import type { MapView, ViewFrame } from '../../views/map-view';
import { partOf, type ExitLabel } from '../../views/part';
import type { Size } from '../paper/page';
import type { Style } from '../paper/style';
import { crowdingOf, LEAST_SCALE, measureIn, plateOf, type Plate } from './plate';
import { asArranged, inColumns, repacked, turned, withLowCards } from './repack';

export interface Fitting {
  /** The most that a plate may cover, in points. */
  room: Size;
  /** A plate no taller than this is taken at once. */
  idealHeight: number;
  /** A plate no taller than this saves a page. */
  savingHeight?: number | undefined;
  /** Between cards, when they have to be moved. */
  gap: Point;
  exitLabel: ExitLabel;
  /** Set where the view’s own positions are only a hint. */
  alwaysMoves?: boolean;
}

const FENCE = 400;
/** What each flaw of a plate counts for, as so many map units of needless height. */
const COSTS = { lostLabel: 2000, coveredLabel: 300, page: 500, departure: 120, lineUnit: 0.2 };
/** Added to the gap between cards, where their labels need more room. */
const WIDENINGS = [
  { x: 0, y: 0 },
  { x: 0, y: 70 },
  { x: 130, y: 70 },
];

/** How many cards and labels lie on one another, or on the line of another link. */
function collisions({ depictions }: Plate): number {
  const boxes = depictions.flatMap((depiction) => {
    const filled = depiction.marks.flatMap((mark) =>
      mark.kind === 'box' && mark.fill && mark.fill !== 'nest'
        ? [{ depiction, box: mark.box }]
        : [],
    );
    return depiction.kind === 'frame' ? filled.slice(0, 1) : filled;
  });
  const runsUnder = (box: Box, { bounds, marks }: Depiction): boolean =>
    overlaps(box, bounds) &&
    marks.some(
      (mark) =>
        mark.kind === 'line' && segmentsOf(mark.points).some((line) => passage(...line, box)),
    );
  return boxes.flatMap(({ depiction, box }, index) => [
    ...boxes.slice(index + 1).filter((other) => overlaps(box, other.box)),
    ...depictions.filter(
      (other) => depiction.kind !== 'frame' && other !== depiction && runsUnder(box, other),
    ),
  ]).length;
}

function lineLength({ depictions }: Plate): number {
  return depictions
    .flatMap(({ marks }) => marks)
    .reduce((sum, mark) => sum + (mark.kind === 'line' ? lengthOf(mark.points) : 0), 0);
}

function leastLength({ frames, links }: MapView): number {
  const boxes = new Map<PlaceId | undefined, Box>(frames.map(({ id, box }) => [id, box]));
  return links.reduce((sum, { ends }) => {
    const [a, b] = ends.flatMap(({ place }) => boxes.get(place) ?? []);
    if (!a || !b) return sum;
    const across = Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width);
    return sum + Math.hypot(across, Math.max(0, a.y - b.y - b.height, b.y - a.y - a.height));
  }, 0);
}

function fencesRound(frames: Box, width: number): Box[] {
  const slack = (width - frames.width) / 2 - 6;
  const upright = { y: frames.y - FENCE, width: FENCE, height: frames.height + 2 * FENCE };
  return [
    { ...upright, x: frames.x - slack - FENCE },
    { ...upright, x: frames.x + frames.width + slack },
  ];
}

/** The best way found to draw the whole view at a legible size, if there is one. */
function fittedPlate(
  style: Style,
  drawn: MapView,
  { room, idealHeight, savingHeight = Infinity, gap, alwaysMoves }: Fitting,
): Plate | undefined {
  const view = withLowCards(drawn, measureIn(style.fonts));
  const lowest = view.frames.reduce((least, { box }) => Math.min(least, box.height), Infinity);
  const [width, height] = [room.width / LEAST_SCALE, room.height / LEAST_SCALE];
  const fits = (box: Box): boolean => box.width <= width && box.height <= height;
  const columnsAt = ({ x }: Point): number => Math.floor((width + x) / (CARD.width + x));
  if (view.frames.length > (columnsAt(gap) * (height + gap.y)) / (lowest + gap.y)) return undefined;

  let best: { plate: Plate; cost: number; isClean: boolean } | undefined;
  const consider = (moved: MapView, departures: number): void => {
    const frames = union([...moved.frames, ...moved.captions].map(({ box }) => box));
    const costOf = (box: Box): number =>
      Math.max(0, box.height - idealHeight / LEAST_SCALE) +
      (box.height * LEAST_SCALE > savingHeight ? COSTS.page : 0) +
      departures * COSTS.departure;
    if (!frames || !fits(frames)) return;
    // Drawing is the slow part, so a layout is passed over if even straight lines would not win.
    if (best && best.cost <= costOf(frames) + leastLength(moved) * COSTS.lineUnit) return;
    const free = plateOf(style, moved);
    const plate =
      free.bounds.width > width ? plateOf(style, moved, fencesRound(frames, width)) : free;
    const flaws = plate.crowded * COSTS.lostLabel + collisions(plate) * COSTS.coveredLabel;
    const cost = costOf(plate.bounds) + flaws + lineLength(plate) * COSTS.lineUnit;
    if (fits(plate.bounds) && (!best || cost < best.cost)) best = { plate, cost, isClean: !flaws };
  };
  if (!alwaysMoves) consider(view, 0);
  const lowEnough = Math.min(idealHeight, savingHeight) / LEAST_SCALE;
  if (best?.isClean && best.plate.bounds.height <= lowEnough) return best.plate;
  for (const widening of WIDENINGS) {
    const wider = { x: gap.x + widening.x, y: gap.y + widening.y };
    const columns = columnsAt(wider);
    const seatings = [
      asArranged,
      turned,
      inColumns(view, columns, 1),
      inColumns(view, columns, 0),
      inColumns(view, Math.max(1, columns - 1), 0),
    ];
    for (const [step, seating] of seatings.entries())
      consider(repacked(view, seating, wider), Math.min(step + 1, 3));
    if (best?.isClean) break;
  }
  return best?.plate;
}

function halves(frames: ViewFrame[]): ViewFrame[][] {
  const { width, height } = hull(frames.map(({ box }) => box));
  const [first, second] = width > height ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const sorted = frames.toSorted(
    (a, b) => centreOf(a.box)[first] - centreOf(b.box)[first] || a.box[second] - b.box[second],
  );
  const half = Math.ceil(sorted.length / 2);
  return [sorted.slice(0, half), sorted.slice(half)];
}

/** A frame that nests more than a page holds becomes a card beside them. */
function opened(view: MapView, nest: ViewFrame): MapView {
  const frames = view.frames.map((frame) =>
    frame === nest
      ? { ...nest, nests: false, box: { ...nest.box, ...CARD } }
      : { ...frame, ancestors: frame.ancestors.slice(0, -1) },
  );
  return { ...view, frames };
}

/** The frames of a view at a legible size: one plate if it can be done, else several, joined by stubs. */
export function platesOf(style: Style, view: MapView, fitting: Fitting): Plate[] {
  const outermost = view.frames.filter(({ ancestors }) => !ancestors.length);
  const [first] = outermost;
  if (!first) return [];
  const whole = fittedPlate(style, view, fitting);
  if (whole && (!whole.crowded || outermost.length === 1)) return [whole];
  if (outermost.length > 1) {
    const parts = halves(outermost).flatMap((half) =>
      platesOf(
        style,
        partOf(
          view,
          half.map(({ id }) => id),
          fitting.exitLabel,
        ),
        fitting,
      ),
    );
    return whole && whole.crowded <= crowdingOf(parts) ? [whole] : parts;
  }
  if (first.nests) return platesOf(style, opened(view, first), fitting);
  // One frame with more ways out than a page can show. Its key entry lists them.
  return [plateOf(style, { ...view, links: [], captions: [] })];
}
