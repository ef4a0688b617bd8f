import { groupBy } from '../base/group-by';
import { centreOf, shifted, union, type Box } from '../geometry/boxes';
import { minus, type Point } from '../geometry/points';
import { freezeMap } from '../model/freeze';
import { isIdOf } from '../model/ids';
import { childrenOf, type ContainerId } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { enclose, kindOfBox, snap, type BoxId } from './extents';
import { contentsOf, gapIn } from './free-spot';
import { withPlacements, type Placement } from './placement';
import { Seating } from './seating';

interface Item {
  id: BoxId;
  /** Its centre in the source's own units. */
  source: Point;
  extent: Box;
}

/** How many others, in order along each axis, are searched for the nearest neighbour. */
const WINDOW = 12;
/** The scale is set for this share of the boxes. The few that sit tighter step aside. */
const SHARE_SCALED_APART = 0.8;
/** How much of a distance may go when boxes are drawn together. The rest keeps the source's shape. */
const SHARE_GIVEN_UP = 0.6;

/** The scale at which most boxes are clear of their neighbours, counted in typical boxes. */
function scaleApart(items: Item[], gap: Point, unit: Point): number {
  const needs = new Map<Item, number>();
  for (const [major, minor] of [
    ['x', 'y'],
    ['y', 'x'],
  ] as const) {
    const sorted = items.toSorted(
      (a, b) => a.source[major] - b.source[major] || a.source[minor] - b.source[minor],
    );
    sorted.forEach((a, index) => {
      for (const b of sorted.slice(index + 1, index + 1 + WINDOW)) {
        const need = Math.min(
          ((a.extent.width + b.extent.width) / 2 + gap.x) /
            (unit.x * Math.abs(a.source.x - b.source.x)),
          ((a.extent.height + b.extent.height) / 2 + gap.y) /
            (unit.y * Math.abs(a.source.y - b.source.y)),
        );
        if (need === Infinity) continue;
        for (const item of [a, b]) needs.set(item, Math.max(need, needs.get(item) ?? 0));
      }
    });
  }
  const sorted = [...needs.values()].sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length * SHARE_SCALED_APART)] ?? 1;
}

/** Scales one axis, shrinking any band that holds nothing to the width of the usual gap. */
function scaleAxis(items: Item[], axis: 'x' | 'y', scale: number, gap: number): Map<Item, number> {
  const size = axis === 'x' ? 'width' : 'height';
  const centres = new Map<Item, number>();
  const widest = items.reduce((most, { extent }) => Math.max(most, extent[size]), 0);
  let previous: Item | undefined;
  let at = 0;
  for (const item of items.toSorted((a, b) => a.source[axis] - b.source[axis])) {
    if (previous) at += Math.min((item.source[axis] - previous.source[axis]) * scale, widest + gap);
    centres.set(item, at);
    previous = item;
  }
  for (const [item, centre] of centres) centres.set(item, centre - at / 2);
  return centres;
}

/**
 * Draws the boxes together along one axis as far as the gap allows. Their order stays, and boxes
 * that were in line stay so.
 */
function drawTogether(boxes: Box[], axis: 'x' | 'y', gap: Point): void {
  const [size, across, breadth] =
    axis === 'x' ? (['width', 'y', 'height'] as const) : (['height', 'x', 'width'] as const);
  const widest = boxes.reduce((most, box) => Math.max(most, box[size]), 0);
  const lines = [...groupBy(boxes, (box) => [Math.round(centreOf(box)[axis])])];
  let behind: Box[] = [];
  let [previous, pull] = [Infinity, 0];
  for (const [centre, line] of lines.sort(([a], [b]) => a - b)) {
    pull += Math.max(0, centre - previous) * SHARE_GIVEN_UP;
    behind = behind.filter((box) => box[axis] + box[size] + gap[axis] > centre - pull - widest);
    for (const box of line) {
      for (const other of behind) {
        const apart = Math.abs(centreOf(box)[across] - centreOf(other)[across]);
        if (apart >= (box[breadth] + other[breadth] + gap[across]) / 2) continue;
        pull = Math.max(0, Math.min(pull, box[axis] - other[axis] - other[size] - gap[axis]));
      }
    }
    for (const box of line) box[axis] -= pull;
    behind.push(...line);
    previous = centre;
  }
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 1;
}

/**
 * Takes a map whose frames hold their centres in a source's own units, all from one origin, and
 * gives it frozen, in the same arrangement, at a scale where nothing overlaps.
 */
export function fitArrangement(map: AtlasMap): AtlasMap {
  freezeMap(map);
  const placements: Placement[] = [];

  function fit(container: ContainerId): { boxes: Box[]; centre: Point | undefined } {
    const items = contentsOf(map, container).map(({ id, position }): Item => {
      const inner = childrenOf(map, id).length > 0 ? fit(id) : undefined;
      const source = (isIdOf('nodes', id) && inner?.centre) || position;
      return { id, source, extent: enclose(kindOfBox(id), inner?.boxes ?? []) };
    });
    const gap = gapIn(container);
    const unit = {
      x: median(items.map(({ extent }) => extent.width)) + gap.x,
      y: median(items.map(({ extent }) => extent.height)) + gap.y,
    };
    const scale = scaleApart(items, gap, unit);
    const [xs, ys] = [
      scaleAxis(items, 'x', scale * unit.x, gap.x),
      scaleAxis(items, 'y', scale * unit.y, gap.y),
    ];

    const seating = new Seating();
    const settled = items
      .toSorted((a, b) => b.extent.width * b.extent.height - a.extent.width * a.extent.height)
      .map((item) => {
        const near = minus({ x: xs.get(item) ?? 0, y: ys.get(item) ?? 0 }, centreOf(item.extent));
        const stride = { x: (item.extent.width + gap.x) / 8, y: (item.extent.height + gap.y) / 8 };
        const position = seating.settle(
          item.extent,
          near,
          { x: 0.8 * gap.x, y: 0.8 * gap.y },
          stride,
        );
        return { ...item, box: shifted(item.extent, position) };
      });
    const boxes = settled.map(({ box }) => box);
    drawTogether(boxes, 'x', gap);
    drawTogether(boxes, 'y', gap);
    for (const { id, box, extent } of settled)
      placements.push({ id, position: snap(minus(box, extent)) });
    const bounds = union(items.map(({ source }) => source));
    return { boxes, centre: bounds && centreOf(bounds) };
  }

  fit(undefined);
  return withPlacements(map, placements);
}
