import { groupBy } from '../../base/group-by';
import { boxAround, centreOf, hull, type Size } from '../../geometry/boxes';
import type { MapView, ViewFrame } from '../../views/map-view';
import { partOf, type ExitLabel } from '../../views/part';
import { frameBox } from '../../views/place-looks';
import type { Style } from '../paper/style';
import { crowdingOf, LEAST_SCALE, plateOf, type Plate } from './plate';
import { extentOfView, reshaped, SPACINGS, type Turn } from './reshape';

// One island in a booklet: across a page, and low enough to leave room for its key.

export interface Fitting {
  /** The most that a plate may cover, in points. */
  room: Size;
  /** A plate no taller than this is taken at once. */
  idealHeight: number;
  /** A plate no taller than this saves a page. */
  savingHeight?: number | undefined;
  exitLabel: ExitLabel;
  /** The indexes of the spacings to try, best first. */
  spacings?: readonly number[];
}

/** What each flaw of a plate counts for, as so many map units of needless height. */
const COSTS = { lostLabel: 3000, flaw: 700, page: 700, turn: 150, attempt: 60 };
/** The least that shore and names add round an island's discs. */
const LEAST_FRINGE = 70;
const TURNS: Turn[] = [0, 1];
/** A frame with more stubs than this cannot show them all. Its key entry lists them. */
const MOST_STUBS = 14;

/** The best way found to draw the whole view at a legible size, if there is one. */
function fittedPlate(style: Style, view: MapView, fitting: Fitting): Plate | undefined {
  const { room, idealHeight, savingHeight = Infinity, spacings = [2, 1, 0, 3, 4] } = fitting;
  const [width, height] = [room.width / LEAST_SCALE, room.height / LEAST_SCALE];
  if (view.frames.length > (width * height) / 150 ** 2) return undefined;
  const costOf = (tall: number): number =>
    Math.max(0, tall - idealHeight / LEAST_SCALE) +
    (tall * LEAST_SCALE > savingHeight ? COSTS.page : 0);

  let best: { plate: Plate; cost: number } | undefined;
  let fringe = 2 * LEAST_FRINGE;
  for (const [attempt, spacing] of spacings.entries())
    for (const turn of TURNS) {
      const moved = reshaped(view, turn, SPACINGS[spacing] ?? { x: 0, y: 0 });
      const discs = extentOfView(moved);
      const departure = attempt * COSTS.attempt + turn * COSTS.turn;
      if (discs.width + 2 * LEAST_FRINGE > width || discs.height + 2 * LEAST_FRINGE > height)
        continue;
      // Drawing is the slow part, so a layout is passed over if it would not win with a little less fringe than the last.
      if (best && best.cost <= costOf(discs.height + fringe) + departure) continue;
      const plate = plateOf(style, moved, boxAround(centreOf(discs), width - 8, 2 * height));
      fringe = 0.85 * (plate.bounds.height - discs.height);
      if (plate.core.width > width || plate.bounds.height > height) continue;
      const cost =
        costOf(plate.bounds.height) +
        departure +
        plate.crowded * COSTS.lostLabel +
        plate.flaws.length * COSTS.flaw;
      if (!best || cost < best.cost) best = { plate, cost };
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

/** A frame that nests more than a page holds becomes a disc above them. */
function opened(view: MapView, nest: ViewFrame): MapView {
  const box = frameBox({ x: centreOf(nest.box).x, y: nest.box.y - 50 }, nest.size);
  const frames = view.frames.map((frame) =>
    frame === nest
      ? { ...nest, nests: false, box }
      : { ...frame, ancestors: frame.ancestors.slice(0, -1) },
  );
  return { ...view, frames };
}

function withFewStubs(view: MapView): MapView {
  const stubs = groupBy(
    view.links.filter(({ ends }) => ends.some(({ leadsTo }) => leadsTo)),
    ({ ends }) => ends.flatMap(({ place }) => place ?? []),
  );
  const dropped = new Set([...stubs.values()].filter(({ length }) => length > MOST_STUBS).flat());
  return dropped.size ? { ...view, links: view.links.filter((link) => !dropped.has(link)) } : view;
}

/** The frames of a view at a legible size: one plate if it can be done, else several, joined by stubs. */
export function platesOf(style: Style, view: MapView, fitting: Fitting): Plate[] {
  const outermost = view.frames.filter(({ ancestors }) => !ancestors.length);
  const [first] = outermost;
  if (!first) return [];
  const whole = fittedPlate(style, withFewStubs(view), fitting);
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
  return [plateOf(style, { ...view, links: [], captions: [] })];
}
