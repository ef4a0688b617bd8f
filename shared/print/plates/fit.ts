import { groupBy } from '../../base/group-by';
import { boxAround, centreOf, inflate, type Box, type Size } from '../../geometry/boxes';
import type { MapView, ViewFrame } from '../../views/map-view';
import { partOf, type ExitLabel } from '../../views/part';
import { frameBox } from '../../views/place-looks';
import { divided } from './dividing';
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
  /** The most layouts to draw, once one has all its labels. */
  drawings?: number;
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
/** Of a node that needs several maps. The key of more frames would not stay in sight of theirs. */
const MOST_ON_A_PART = 14;

/** Drawing is the slow part, so no more layouts than this are drawn once one of them fits. */
const MOST_DRAWINGS = 3;

interface Layout {
  moved: MapView;
  discs: Box;
  cost: number;
}

/** The layouts whose discs fit with this `fringe` round them, best first. Nothing is drawn. */
function layoutsOf(view: MapView, fitting: Fitting, fringe = LEAST_FRINGE): Layout[] {
  const { room, idealHeight, spacings = [1, 0, 2, 3, 4] } = fitting;
  const [width, height] = [room.width / LEAST_SCALE, room.height / LEAST_SCALE];
  if (view.frames.length > (width * height) / 150 ** 2) return [];
  return spacings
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
    .filter(({ discs }) => fullness(inflate(discs, fringe), { width, height }) <= 1)
    .sort((a, b) => a.cost - b.cost);
}

/** The best way found to draw the whole view at a legible size, if there is one. */
function fittedPlate(view: MapView, fitting: Fitting): Plate | undefined {
  const [width, height] = [fitting.room.width / LEAST_SCALE, fitting.room.height / LEAST_SCALE];
  let best: { plate: Plate; cost: number } | undefined;
  for (const [drawn, { moved, discs, cost: least }] of layoutsOf(view, fitting).entries()) {
    if (
      best &&
      (best.cost <= least ||
        drawn >= (best.plate.crowded ? MOST_DRAWINGS : (fitting.drawings ?? MOST_DRAWINGS)))
    )
      break;
    const plate = plateOf(moved, boxAround(centreOf(discs), width - 8, 2 * height));
    if (plate.core.width > width || plate.bounds.height > height) continue;
    const cost = least + plate.crowded * COSTS.lostLabel + plate.flaws.length * COSTS.flaw;
    if (!best || cost < best.cost) best = { plate, cost };
  }
  return best?.plate;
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
    const partWith = (frames: readonly ViewFrame[]): MapView =>
      partOf(
        view,
        frames.map(({ id }) => id),
        fitting.exitLabel,
      );
    const fits = (frames: readonly ViewFrame[]): boolean =>
      frames.length <= MOST_ON_A_PART &&
      layoutsOf(partWith(frames), fitting, USUAL_FRINGE).length > 0;
    const parts = divided(view, outermost, fits).flatMap((frames) =>
      platesOf(partWith(frames), fitting),
    );
    return whole && whole.crowded <= crowdingOf(parts) ? [whole] : parts;
  }
  if (first.nests) return platesOf(opened(view, first), fitting);
  return [plateOf({ ...view, links: [], captions: [] })];
}
