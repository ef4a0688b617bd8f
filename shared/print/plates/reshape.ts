import { groupBy } from '../../base/group-by';
import { boxAround, centreOf, hull, shifted, type Box } from '../../geometry/boxes';
import { clamp, type Point } from '../../geometry/points';
import { LABEL_SIDES, type LabelSide } from '../../model/drawing';
import type { MapView, ViewFrame } from '../../views/map-view';
import { frameBox, NEST_MARGIN, nodeBox } from '../../views/place-looks';

// A page is smaller than a canvas. All that paper may do to an island is here: turn it by quarters, scale
// each axis and move it. None of these can mirror it, or change what lies on which side of what.

/** Clockwise quarters. */
export type Turn = 0 | 1 | 2 | 3;

/** Between the nearest discs in a row and in a column, from the tightest that can be lettered. */
export const SPACINGS: readonly Point[] = [
  { x: 78, y: 62 },
  { x: 108, y: 76 },
  { x: 144, y: 92 },
  { x: 190, y: 120 },
  { x: 270, y: 170 },
];
/** One close pair must not blow up a whole island. */
const SCALES = { least: 0.05, most: 3 };

function turned({ x, y }: Point, turn: Turn): Point {
  return (
    [
      { x, y },
      { x: -y, y: x },
      { x: -x, y: -y },
      { x: y, y: -x },
    ][turn] ?? { x, y }
  );
}

function sideAfter(side: LabelSide | undefined, turn: Turn): LabelSide | undefined {
  return side && LABEL_SIDES[(LABEL_SIDES.indexOf(side) + 2 * turn) % LABEL_SIDES.length];
}

interface Leaf {
  at: Point;
  box: Box;
  nests: readonly string[];
}

/** The least scale of each axis at which every two leaves are apart along the axis that parts them most. */
function scalesFor(leaves: Leaf[], spacing: Point, turn: Turn): Point {
  const scales = { x: 0, y: 0 };
  for (const [index, a] of leaves.entries())
    for (const b of leaves.slice(index + 1)) {
      const walls = [...a.nests, ...b.nests].filter(
        (nest) => !(a.nests.includes(nest) && b.nests.includes(nest)),
      ).length;
      const need = (axis: 'x' | 'y', side: 'width' | 'height'): number =>
        ((a.box[side] + b.box[side]) / 2 + walls * NEST_MARGIN + spacing[axis]) /
        Math.abs(a.at[axis] - b.at[axis]);
      const [x, y] = [need('x', 'width'), need('y', 'height')];
      if (x === Infinity && y === Infinity) continue;
      // Seats are wider than they are tall, so what was a row is judged with that in mind.
      const axis = x * (turn % 2 ? 0.7 : 1.3) < y ? 'x' : 'y';
      scales[axis] = Math.max(scales[axis], axis === 'x' ? x : y);
    }
  const limited = (own: number, other: number): number =>
    clamp(own || other || 1, SCALES.least, SCALES.most);
  return { x: limited(scales.x, scales.y), y: limited(scales.y, scales.x) };
}

/** One node, or the loose frames, turned and drawn as close as a spacing allows. */
export function reshaped(island: MapView, turn: Turn, spacing: Point): MapView {
  const leaves = [...island.frames.filter(({ nests }) => !nests), ...island.captions].map(
    (item): Leaf => ({
      at: turned(centreOf(item.box), turn),
      box: item.box,
      nests: item.kind === 'frame' ? item.ancestors : [],
    }),
  );
  const scales = scalesFor(leaves, spacing, turn);
  const moved = (box: Box): Point => {
    const { x, y } = turned(centreOf(box), turn);
    return { x: x * scales.x, y: y * scales.y };
  };
  const children = groupBy(island.frames, ({ ancestors }) => [ancestors[0]]);
  const boxes = new Map<ViewFrame, Box>();
  function boxOf(frame: ViewFrame): Box {
    const box =
      boxes.get(frame) ??
      frameBox(moved(frame.box), frame.size, children.get(frame.id)?.map(boxOf));
    boxes.set(frame, box);
    return box;
  }
  const frames = island.frames.map((frame) => ({
    ...frame,
    box: boxOf(frame),
    labelSide: sideAfter(frame.labelSide, turn),
  }));
  return {
    ...island,
    frames,
    nodes: island.nodes.map((node) => ({
      ...node,
      box: nodeBox(
        moved(node.box),
        frames.map(({ box }) => box),
      ),
    })),
    captions: island.captions.map((caption) => ({
      ...caption,
      box: boxAround(moved(caption.box), caption.box.width, caption.box.height),
    })),
  };
}

export function movedBy(island: MapView, by: Point): MapView {
  const move = <T extends { box: Box }>(items: T[]): T[] =>
    items.map((item) => ({ ...item, box: shifted(item.box, by) }));
  return {
    ...island,
    nodes: move(island.nodes),
    frames: move(island.frames),
    captions: move(island.captions),
  };
}

export function extentOfView({ nodes, frames, captions }: MapView): Box {
  return hull([...(frames.length ? frames : nodes), ...captions].map(({ box }) => box));
}
