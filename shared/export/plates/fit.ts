import { centreOf, union, type Box } from '../../layout/geometry';
import { CARD } from '../../layout/metrics';
import type { Point } from '../../model/fields';
import type { MapView, ViewFrame } from '../../views/map-view';
import { partOf, type ExitLabel } from '../../views/part';
import type { Size } from '../paper/page';
import type { Style } from '../paper/style';
import { LEAST_SCALE, plateOf, type Plate } from './plate';
import { asArranged, inColumns, repacked, turned } from './repack';

export interface Fitting {
  /** The most that a plate may cover, in points. */
  room: Size;
  /** A plate no taller than this is taken at once. */
  idealHeight: number;
  card: Size;
  /** Between cards, when they have to be moved. */
  gap: Point;
  exitLabel: ExitLabel;
  /** Set where the view’s own positions are only a hint. */
  alwaysMoves?: boolean;
}

const FENCE = 400;
/** How much of a plate's height, in map units, one lost label is worth. */
const CROWDING_COST = 400;
/** The same for each step away from the GM's own arrangement. */
const DEPARTURE_COST = 60;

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
  view: MapView,
  { room, idealHeight, card, gap, alwaysMoves }: Fitting,
): Plate | undefined {
  const [width, height] = [room.width / LEAST_SCALE, room.height / LEAST_SCALE];
  const fits = (box: Box): boolean => box.width <= width && box.height <= height;
  const columns = Math.floor((width + gap.x) / (card.width + gap.x));
  if (view.frames.length > (columns * (height + gap.y)) / (card.height + gap.y)) return undefined;

  const seatings = [
    asArranged,
    turned,
    inColumns(view, columns, 1),
    inColumns(view, columns, 0),
    inColumns(view, columns - 1, 0),
  ];
  let best: { plate: Plate; cost: number } | undefined;
  for (const [step, seating] of (alwaysMoves ? seatings : [undefined, ...seatings]).entries()) {
    if (best && best.cost <= step * DEPARTURE_COST) break;
    const moved = seating ? repacked(view, seating, gap) : view;
    const frames = union([...moved.frames, ...moved.captions].map(({ box }) => box));
    if (!frames || !fits(frames)) continue;
    const free = plateOf(style, moved);
    const plate =
      free.bounds.width > width ? plateOf(style, moved, fencesRound(frames, width)) : free;
    const excess = Math.max(0, plate.bounds.height - idealHeight / LEAST_SCALE);
    const cost = excess / 2 + plate.crowded * CROWDING_COST + step * DEPARTURE_COST;
    if (fits(plate.bounds) && (!best || cost < best.cost)) best = { plate, cost };
  }
  return best?.plate;
}

function halves(frames: ViewFrame[]): ViewFrame[][] {
  const { width = 0, height = 0 } = union(frames.map(({ box }) => box)) ?? {};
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
  if (whole) return [whole];
  if (outermost.length > 1) {
    return halves(outermost).flatMap((half) =>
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
  }
  if (first.nests) return platesOf(style, opened(view, first), fitting);
  // One frame with more ways out than a page can show. Its key entry lists them.
  return [plateOf(style, { ...view, links: [], captions: [] })];
}
