import { centreOf, inflate, shifted, union, type Box } from '../geometry/boxes';
import { minus, plus, type Point } from '../geometry/points';
import { freezeMap } from '../model/freeze';
import { isIdOf, type ElementId } from '../model/ids';
import { ancestorsOf, childrenOf, descendantsOf, type ContainerId } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { shownToPlayers } from '../rules/shown-to-players';
import { cellKey } from './anneal';
import { linksByContainer, type ContainerLink } from './container-links';
import { SEAT_EXTENT, enclose, extentOf, kindOfBox, snap, type BoxId } from './extents';
import { facing, outlooksOf } from './facing';
import { contentsOf, gapIn } from './free-spot';
import type { Link } from './graph';
import { cellsAmong, cellsFor } from './grid-cells';
import { withPlacements, type Placement } from './placement';
import { Seating } from './seating';
import { spreadInTable } from './table';

/** Rows to a column that make a page shape: seats are wide, nodes nearly square. */
const TALLNESS = { frames: 1.25, nodes: 0.9 };

interface Item {
  id: BoxId;
  position: Point;
  extent: Box;
  movable: boolean;
  secret: boolean;
}

function boxAt({ extent, position }: Item): Box {
  return shifted(extent, position);
}

function linksAmong(items: readonly { id: BoxId }[], links: readonly ContainerLink[]): Link[] {
  const indexes = new Map(items.map(({ id }, index) => [id, index]));
  return links.flatMap(({ from, to }): Link[] => {
    const [a, b] = [indexes.get(from), indexes.get(to)];
    return a === undefined || b === undefined ? [] : [[a, b]];
  });
}

/** What players see is laid out as if nothing else existed, so their map's shape tells them nothing. */
function freshCells(
  items: readonly Pick<Item, 'id' | 'secret'>[],
  links: readonly ContainerLink[],
  container: ContainerId,
  outlooks?: ReadonlyMap<BoxId, Point>,
): Map<BoxId, Point> {
  const tallness = container ? TALLNESS.frames : TALLNESS.nodes;
  const open = items.filter(({ secret }) => !secret);
  const ordered = [...open, ...items.filter(({ secret }) => secret)];
  const first = open.length > 0 ? open : ordered;
  const firstLinks = links.filter(({ secret }) => !secret || open.length === 0);
  let cells = facing(
    cellsFor(first.length, linksAmong(first, firstLinks), tallness),
    first.map(({ id }) => outlooks?.get(id)),
  );
  if (first.length < ordered.length) {
    const taken = new Set(cells.map(({ x, y }) => cellKey(x, y)));
    const fixed = ordered.map((_, index) => cells[index]);
    cells = cellsAmong(fixed, linksAmong(ordered, links), (x, y) => taken.has(cellKey(x, y)));
  }
  return new Map(ordered.map(({ id }, index) => [id, cells[index] ?? { x: 0, y: 0 }]));
}

function layOutInCells(
  items: Item[],
  cells: ReadonlyMap<BoxId, Point>,
  container: ContainerId,
): void {
  const positions = spreadInTable(
    items.map(({ id }) => cells.get(id) ?? { x: 0, y: 0 }),
    items.map(({ extent }) => extent),
    gapIn(container),
  );
  items.forEach((item, index) => (item.position = positions[index] ?? item.position));
}

/** Lays out the movable items on a grid that runs through the first fixed one, clear of them all. */
function layOutAround(
  items: Item[],
  links: readonly ContainerLink[],
  container: ContainerId,
): void {
  const gap = gapIn(container);
  const [movable, fixed] = [
    items.filter((item) => item.movable),
    items.filter((item) => !item.movable),
  ];
  const largest = union(movable.map(({ extent }) => extent)) ?? SEAT_EXTENT;
  const pitch = { x: largest.width + gap.x, y: largest.height + gap.y };
  const onGrid = (point: Point, origin: Point): Point => ({
    x: (point.x - origin.x) / pitch.x,
    y: (point.y - origin.y) / pitch.y,
  });
  const atCell = (cell: Point, origin: Point): Point =>
    snap({ x: origin.x + cell.x * pitch.x, y: origin.y + cell.y * pitch.y });

  const linked = new Set(
    linksAmong(items, links).flatMap(([a, b]) =>
      items[a]?.movable === items[b]?.movable ? [] : [items[a], items[b]],
    ),
  );
  const origin = (fixed.find((item) => linked.has(item)) ?? movable[0])?.position ?? { x: 0, y: 0 };
  const seating = new Seating();
  for (const item of fixed) seating.take(boxAt(item));
  const room = inflate(largest, gap.x / 2, gap.y / 2);
  const cells = cellsAmong(
    items.map((item) => (item.movable ? undefined : onGrid(item.position, origin))),
    linksAmong(items, links),
    (x, y) => !seating.isFree(shifted(room, atCell({ x, y }, origin))),
  );
  items.forEach((item, index) => {
    const cell = cells[index];
    if (item.movable && cell) item.position = atCell(cell, origin);
  });
}

/** A container that grew steps aside, where it would otherwise cover a neighbour. */
function stepAside(items: Item[], grew: ReadonlySet<Item>, container: ContainerId): void {
  const seating = new Seating();
  for (const item of items) if (!grew.has(item)) seating.take(boxAt(item));
  const gap = gapIn(container);
  for (const item of grew) {
    const stride = { x: (item.extent.width + gap.x) / 8, y: (item.extent.height + gap.y) / 8 };
    if (seating.isFree(boxAt(item))) seating.take(boxAt(item));
    else
      item.position = seating.settle(
        item.extent,
        item.position,
        { x: gap.x / 2, y: gap.y / 2 },
        stride,
      );
  }
}

/** Pinned frames, and what they sit in, since moving that would move them. */
function anchoredIn(map: AtlasMap): Set<ContainerId> {
  const anchored = new Set<ContainerId>(
    Object.values(map.nodes).flatMap(({ id, pinned }) => (pinned ? [id] : [])),
  );
  for (const frame of Object.values(map.frames)) {
    if (!frame.pinned) continue;
    for (const { id } of [frame, ...ancestorsOf(map, frame)]) anchored.add(id);
    if (frame.node) anchored.add(frame.node);
  }
  return anchored;
}

/** One container chosen alone means what is in it. Several things mean those too. */
function scopeOf(map: AtlasMap, ids: readonly ElementId[]): Set<BoxId> {
  const chosen = ids.filter((id) => isIdOf('nodes', id) || isIdOf('frames', id));
  const inner = chosen.flatMap((id) => descendantsOf(map, id).map((frame) => frame.id));
  return new Set(chosen.length === 1 && inner.length > 0 ? inner : [...chosen, ...inner]);
}

function placementsFor(
  map: AtlasMap,
  scope: Set<BoxId> | undefined,
  anchored: Set<ContainerId>,
): Placement[] {
  const shown = shownToPlayers(map);
  const links = linksByContainer(map, shown);
  const placements: Placement[] = [];
  const isMovable = (id: BoxId): boolean => (scope?.has(id) ?? true) && !anchored.has(id);
  // The network comes first, so that each node can turn towards its neighbours.
  const outermost = contentsOf(map, undefined).map(({ id }) => ({ id, secret: !shown.has(id) }));
  const conduits = links.get(undefined) ?? [];
  const network = outermost.every(({ id }) => isMovable(id))
    ? freshCells(outermost, conduits, undefined)
    : new Map<BoxId, Point>();
  const outlooks = outlooksOf(conduits, network);

  /** Gives the boxes of the container's contents, and whether any of them moved. */
  function layOut(container: ContainerId): { boxes: Box[]; changed: boolean } {
    const grew = new Set<Item>();
    let changed = false;
    const items = contentsOf(map, container).map(({ id, position }): Item => {
      const inner = childrenOf(map, id).length > 0 ? layOut(id) : { boxes: [], changed: false };
      const item = {
        id,
        position,
        extent: enclose(kindOfBox(id), inner.boxes),
        movable: isMovable(id),
        secret: !shown.has(id),
      };
      if (inner.changed && !item.movable && !anchored.has(id)) grew.add(item);
      changed ||= inner.changed || item.movable;
      return item;
    });
    if (!changed) return { boxes: items.map(boxAt), changed };

    const here = links.get(container) ?? [];
    if (items.every(({ movable }) => movable)) {
      const old =
        scope && union(items.map(({ id, position }) => shifted(extentOf(map, id), position)));
      const cells = container ? freshCells(items, here, container, outlooks) : network;
      layOutInCells(items, cells, container);
      // What is arranged inside something that stays put keeps its place on the map.
      const offset =
        old &&
        !(container && isMovable(container)) &&
        snap(minus(centreOf(old), centreOf(union(items.map(boxAt)) ?? old)));
      if (offset) for (const item of items) item.position = plus(item.position, offset);
    } else {
      stepAside(
        items.filter(({ movable }) => !movable),
        grew,
        container,
      );
      if (items.some(({ movable }) => movable)) layOutAround(items, here, container);
    }
    for (const item of items)
      if (item.movable || grew.has(item)) placements.push({ id: item.id, position: item.position });
    return { boxes: items.map(boxAt), changed };
  }

  layOut(undefined);
  return placements;
}

/** New positions for the chosen things, or for the whole map. Pinned frames stay where they are. */
export function arrange(map: AtlasMap, ids?: readonly ElementId[]): Placement[] {
  return placementsFor(freezeMap(map), ids && scopeOf(map, ids), anchoredIn(map));
}

/** Lays out a map that has no positions yet, and freezes it. */
export function arrangeMap(map: AtlasMap): AtlasMap {
  return withPlacements(map, placementsFor(freezeMap(map), undefined, new Set()));
}
