import { groupBy } from '../../base/group-by';
import { seededDice } from '../../dice/dice';
import { boxAround, centreOf, hull, inflate, shifted, type Box } from '../../geometry/boxes';
import { minus, type Point } from '../../geometry/points';
import { anneal, type Grid } from '../../layout/anneal';
import type { Link } from '../../layout/graph';
import { NEST } from '../../layout/metrics';
import { ranksOf } from '../../layout/table';
import type { PlaceId } from '../../model/ids';
import { leastCardHeight } from '../../scene/place-depictions';
import type { Measure } from '../../text/measure';
import type { MapView, ViewFrame } from '../../views/map-view';

// A page is narrower than a canvas. These move the frames of a view, for paper only.

/** Gives each of some frames that share a container its column and row. */
export type Seating = (frames: ViewFrame[]) => Point[];

/** Centres that are closer than this share a column or a row. */
const IN_LINE = { x: 131, y: 71 };

/** The GM's arrangement without its empty columns and rows. */
export const asArranged: Seating = (frames) => {
  const centres = frames.map(({ box }) => centreOf(box));
  const columns = ranksOf(
    centres.map(({ x }) => x),
    IN_LINE.x,
  );
  const rows = ranksOf(
    centres.map(({ y }) => y),
    IN_LINE.y,
  );
  const taken = new Set<string>();
  return columns.map((x, index) => {
    let y = rows[index] ?? 0;
    while (taken.has(`${x} ${y}`)) y++;
    taken.add(`${x} ${y}`);
    return { x, y };
  });
};

export const turned: Seating = (frames) => asArranged(frames).map(({ x, y }) => ({ x: y, y: x }));

const ANNEALING = { movesForEachPair: 40, mostMoves: 24_000, heat: 3 };
/** For each row down, so that spare rows are used only where that untangles something. */
const ROW_RENT = 0.1;

/** Fills rows of so many columns, then changes seats to shorten and untangle the links. */
export function inColumns(view: MapView, columns: number, spareRows: number): Seating {
  return (frames) => {
    const outermost = new Map<PlaceId | undefined, number>(
      frames.map(({ id }, index) => [id, index]),
    );
    for (const { id, ancestors } of view.frames) {
      const index = ancestors
        .map((ancestor) => outermost.get(ancestor))
        .find((found) => found !== undefined);
      if (index !== undefined) outermost.set(id, index);
    }
    const links = view.links.flatMap(({ ends }) => {
      const joined = [...new Set(ends.flatMap(({ place }) => outermost.get(place) ?? []))];
      // The ends of a branching conduit form a ring, which keeps them round its junction.
      const ring = joined.map((from, at): Link => [from, joined[at + 1] ?? joined[0] ?? from]);
      return joined.length > 2 ? ring : ring.slice(0, -1);
    });
    const rows = Math.ceil(frames.length / columns) + spareRows;
    const grid: Grid = {
      cells: frames.map((_, seat) => ({ x: seat % columns, y: Math.floor(seat / columns) })),
      links,
      movable: [...frames.keys()],
      rent: (x, y) => (x >= 0 && x < columns && y >= 0 && y < rows ? y * ROW_RENT : Infinity),
    };
    const moves = Math.min(ANNEALING.mostMoves, ANNEALING.movesForEachPair * frames.length ** 2);
    if (links.length) anneal(grid, seededDice('paper'), moves, ANNEALING.heat);
    return grid.cells;
  };
}

/** The middle of each column or row, when each is as large as the largest thing in it. */
function middles(lanes: number[], sizes: number[], gap: number): number[] {
  const middleOf = new Map<number, number>();
  let end = 0;
  for (const lane of [...new Set(lanes)].sort((a, b) => a - b)) {
    const size = Math.max(...sizes.filter((_, index) => lanes[index] === lane));
    middleOf.set(lane, end + size / 2);
    end += size + gap;
  }
  return lanes.map((lane) => middleOf.get(lane) ?? 0);
}

/** The view with its cards no taller than their lettering, each about its own centre. */
export function withLowCards(view: MapView, measure: Measure): MapView {
  const heights = view.frames.map((frame) => (frame.nests ? 0 : leastCardHeight(frame, measure)));
  // One height for all, so that rows stay level.
  const height = heights.reduce((most, each) => Math.max(most, each), 0);
  const frames = view.frames.map((frame) =>
    frame.nests
      ? frame
      : { ...frame, box: boxAround(centreOf(frame.box), frame.box.width, height) },
  );
  return { ...view, frames };
}

/** On paper, a nest's heading stands in for the padding over its frames. */
function nestRound(inside: ViewFrame[]): Box {
  const box = inflate(hull(inside.map((child) => child.box)), NEST.padding);
  const more = NEST.header - NEST.padding;
  return { ...box, y: box.y - more, height: box.height + more };
}

/** The view with every container set out as a table. Captions have no place in it. */
export function repacked(view: MapView, seating: Seating, gap: Point): MapView {
  const children = groupBy(view.frames, ({ ancestors }) => [ancestors[0]]);
  /** Each frame comes before those nested in it. */
  function pack(siblings: ViewFrame[]): ViewFrame[] {
    const families = siblings.map((frame): [ViewFrame, ...ViewFrame[]] => {
      const inside = pack(children.get(frame.id) ?? []);
      const box = inside.length ? nestRound(inside) : frame.box;
      return [{ ...frame, box }, ...inside];
    });
    const seats = seating(siblings);
    const xs = middles(
      seats.map(({ x }) => x),
      families.map(([{ box }]) => box.width),
      gap.x,
    );
    const ys = middles(
      seats.map(({ y }) => y),
      families.map(([{ box }]) => box.height),
      gap.y,
    );
    return families.flatMap((family, index) => {
      const by = minus({ x: xs[index] ?? 0, y: ys[index] ?? 0 }, centreOf(family[0].box));
      return family.map((frame) => ({ ...frame, box: shifted(frame.box, by) }));
    });
  }
  return { ...view, frames: pack(children.get(undefined) ?? []), captions: [] };
}
