import { groupBy } from '../../base/group-by';
import { boxAround, centreOf, hull, inflate, type Size } from '../../geometry/boxes';
import type { MapView, ViewFrame } from '../../views/map-view';
import { partOf, type ExitLabel } from '../../views/part';
import { frameBox } from '../../views/place-looks';
import { fullness } from './packing';
import { crowdingOf, LEAST_SCALE, plateOf, type Plate } from './plate';
import { extentOfView, reshaped, SPACINGS, type Turn } from './reshape';

// One island in a booklet: across a page, and low enough to leave room for its key.

export interface Fitting {
  /** The most that a plate may cover, in points. */
  room: Size;
  /** A plate no taller than this is taken at once. */
  idealHeight: number;
  exitLabel: ExitLabel;
  /** The indexes of the spacings to try, best first. */
  spacings?: readonly number[];
}

/** What each flaw of a plate counts for, as so many map units of needless height. */
const COSTS = { lostLabel: 3000, flaw: 700, turn: 150, attempt: 60 };
/** The least that shore and names add round an island's discs. */
const LEAST_FRINGE = 70;
/** And what they usually add: above and below, and at each side, where stubs are named. */
const USUAL_FRINGE = 130;
const USUAL_SIDE = 170;
const TURNS: Turn[] = [0, 1];
/** A frame with more stubs than this cannot show them all. Its key entry lists them. */
const MOST_STUBS = 14;

/** Drawing is the slow part, so no more layouts than this are drawn once one of them fits. */
const MOST_DRAWINGS = 3;

/** The best way found to draw the whole view at a legible size, if there is one. */
function fittedPlate(view: MapView, fitting: Fitting): Plate | undefined {
  const { room, idealHeight, spacings = [1, 0, 2, 3, 4] } = fitting;
  const [width, height] = [room.width / LEAST_SCALE, room.height / LEAST_SCALE];
  if (view.frames.length > (width * height) / 150 ** 2) return undefined;
  const layouts = spacings
    .flatMap((spacing, attempt) =>
      TURNS.map((turn) => {
        const moved = reshaped(view, turn, SPACINGS[spacing] ?? { x: 0, y: 0 });
        const discs = extentOfView(moved);
        const needless = Math.max(0, discs.height + 2 * USUAL_FRINGE - idealHeight / LEAST_SCALE);
        const squeeze = Math.max(0, discs.width + 2 * USUAL_SIDE - width);
        const cost = needless + squeeze + attempt * COSTS.attempt + turn * COSTS.turn;
        return { moved, discs, cost };
      }),
    )
    .filter(({ discs }) => fullness(inflate(discs, LEAST_FRINGE), { width, height }) <= 1)
    .sort((a, b) => a.cost - b.cost);

  let best: { plate: Plate; cost: number } | undefined;
  for (const [drawn, { moved, discs, cost: least }] of layouts.entries()) {
    if (best && (best.cost <= least || drawn >= MOST_DRAWINGS)) break;
    const plate = plateOf(moved, boxAround(centreOf(discs), width - 8, 2 * height));
    if (process.env.FIT) console.log(view.frames.length, drawn, least|0, plate.bounds.width*LEAST_SCALE|0, plate.bounds.height*LEAST_SCALE|0, plate.crowded, JSON.stringify(plate.flaws));
    if (plate.core.width > width || plate.bounds.height > height) continue;
    const cost = least + plate.crowded * COSTS.lostLabel + plate.flaws.length * COSTS.flaw;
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
export function platesOf(view: MapView, fitting: Fitting): Plate[] {
  const outermost = view.frames.filter(({ ancestors }) => !ancestors.length);
  const [first] = outermost;
  if (!first) return [];
  const whole = fittedPlate(withFewStubs(view), fitting);
  if (whole && (!whole.crowded || outermost.length === 1)) return [whole];
  if (outermost.length > 1) {
    const parts = halves(outermost).flatMap((half) =>
      platesOf(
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
  if (first.nests) return platesOf(opened(view, first), fitting);
  return [plateOf({ ...view, links: [], captions: [] })];
}
