import { xor } from 'es-toolkit';
import { isSame } from '../base/derivations';
import { centreOf, hull, inflate, overlaps, type Box } from '../geometry/boxes';
import { passage } from '../geometry/lines';
import { boxOf } from '../layout/extents';
import { COLLECTIONS, idsOf, isA, isIdOf, type ElementId, type NodeId } from '../model/ids';
import { changedIds } from '../model/lineage';
import { placeAtEnd } from '../model/links';
import { allOf, childrenOf, framesOf, nodesInOrder } from '../model/lookup';
import { findElement, type AtlasMap, type MapElement } from '../model/map';
import type { Frame } from '../model/places';
import { referencesOf } from '../model/references';
import { withCollapsedNodes } from '../views/collapsed';
import { frameItem, nodeItem } from '../views/gm-places';
import { boxesIn, gmView, linksAt, neighboursOf } from '../views/gm-view';
import { EMPTY_VIEW, itemsOf, keyOf, type ViewItem } from '../views/map-view';
import { collapsedBox } from '../views/place-looks';
import type { Backdrop } from './backdrop';
import { regionOf, type Overview, type Region } from './overview';
import { Scene } from './scene';

/** A node, or with no id, what is in none. */
type Part = NodeId | undefined;

/** Past this many changed elements, starting again is quicker than mending. */
const MOST_CHANGES = 600;
/** How far outside a node its captions, stubs and conduits may show. */
const OVERHANG = 900;

function changesBetween(before: AtlasMap, after: AtlasMap): ElementId[] {
  return COLLECTIONS.flatMap((collection) =>
    idsOf(collection, changedIds(before[collection], after[collection])),
  );
}

/** The parts whose drawing an element has a say in. */
function partsOf(map: AtlasMap, element: MapElement | undefined): Part[] {
  if (!element || isA(element, 'waivers')) return [];
  if (isA(element, 'nodes')) return [element.id];
  if (isA(element, 'frames', 'captions')) return [element.node];
  const holders = referencesOf(element).filter(({ target }) => !isIdOf('keys', target));
  return holders.flatMap(({ target }) => partsOf(map, findElement(map, target)));
}

/** Whether a frame's change leaves its box, and so those of all round it, as they were. */
function staysPut(a: Frame, b: Frame): boolean {
  return (
    a.position === b.position && a.parent === b.parent && a.node === b.node && a.size === b.size
  );
}

/**
 * The GM's whole map. A node enters the scene only when it comes into view, and an edit redraws
 * only what it touched, so neither opening nor editing waits for the rest of a large map.
 */
export class LiveBackdrop implements Backdrop {
  scene = new Scene(EMPTY_VIEW);
  #map: AtlasMap;
  #opened: readonly NodeId[] = [];
  /** The keys that each part in the scene has put there. */
  readonly #drawn = new Map<Part, string[]>();
  readonly #regions = new Map<Part, Region>();
  #overview: Overview | undefined;
  #covered: { overview: Overview; area: Box } | undefined;

  constructor(map: AtlasMap) {
    this.#map = map;
  }

  get overview(): Overview {
    const map = this.#map;
    const parts = (): Part[] => [
      ...nodesInOrder(map).map(({ id }) => id),
      ...(framesOf(map, undefined).length > 0 ? [undefined] : []),
    ];
    return (this.#overview ??= {
      nodes: parts().map((part) => this.#region(part)),
      conduits: [
        ...Object.values(map.conduits).map(({ ends }) =>
          ends
            .filter((end) => placeAtEnd(end))
            .map((end) => this.#region(end.frame ? map.frames[end.frame]?.node : end.node)),
        ),
        ...allOf(map, 'vertices').flatMap(({ frame, standsIn }) =>
          frame && standsIn
            ? [[frame, standsIn].map((id) => this.#region(map.frames[id]?.node))]
            : [],
        ),
      ],
    });
  }

  cover(area: Box): void {
    if (this.#covered?.overview === this.overview && isSame(this.#covered.area, area)) return;
    this.#covered = { overview: this.overview, area };
    const wide = inflate(area, OVERHANG);
    const { nodes, conduits } = this.overview;
    const near = nodes.filter(({ box }) => overlaps(box, wide)).map(({ id }) => id);
    const passing = conduits.filter(([a, ...others]) =>
      others.some((b) => a && passage(centreOf(a.box), centreOf(b.box), area)),
    );
    const inView = nodes
      .filter(({ box }) => overlaps(box, area))
      .flatMap(({ id }) => [...neighboursOf(this.#map, id)]);
    for (const part of new Set([
      undefined,
      ...near,
      ...inView,
      ...passing.flat().map(({ id }) => id),
    ])) {
      if (!this.#drawn.has(part)) this.#draw(part);
    }
  }

  /** Gives the keys of what it redrew, or nothing if it started again. The `opened` nodes show whole though they are collapsed. */
  update(map: AtlasMap, opened: readonly NodeId[] = []): string[] | undefined {
    const [before, toggled] = [this.#map, xor(this.#opened, opened)];
    [this.#map, this.#opened] = [map, opened];
    const changed = changesBetween(before, map);
    if (
      changed.length > MOST_CHANGES ||
      before.rulesets !== map.rulesets ||
      before.activeRulesets !== map.activeRulesets
    ) {
      this.scene = new Scene(EMPTY_VIEW);
      this.#drawn.clear();
      this.#regions.clear();
      this.#overview = undefined;
      return undefined;
    }

    const redrawn: string[] = [];
    const parts = new Set<Part>(toggled);
    for (const id of changed) {
      const [old, now] = isIdOf('frames', id) ? [before.frames[id], map.frames[id]] : [];
      if (old && now && staysPut(old, now)) {
        this.#redrawFrame(now, redrawn);
        this.#regions.get(now.node)?.forgetSketch();
      } else
        for (const part of [
          ...partsOf(before, findElement(before, id)),
          ...partsOf(map, findElement(map, id)),
        ])
          parts.add(part);
    }
    if (parts.size > 0) this.#overview = undefined;
    const shown = [...parts].filter((part) => this.#drawn.has(part));
    const oldKeys = shown.flatMap((part) => this.#drawn.get(part) ?? []);
    for (const part of parts) this.#regions.delete(part);
    for (const part of shown) this.#draw(part, redrawn);
    const kept = new Set(shown.flatMap((part) => this.#drawn.get(part) ?? []));
    for (const key of oldKeys)
      if (!kept.has(key) && this.scene.set(key, undefined)) redrawn.push(key);
    return redrawn;
  }

  readonly #isCollapsed = (id: NodeId): boolean =>
    !!this.#map.nodes[id]?.collapsed && !this.#opened.includes(id);

  #itemsOf(part: Part): ViewItem[] {
    return part && !this.#map.nodes[part]
      ? []
      : withCollapsedNodes(this.#map, itemsOf(gmView(this.#map, [part])), this.#isCollapsed);
  }

  #draw(part: Part, redrawn: string[] = []): void {
    const items = this.#itemsOf(part);
    this.#drawn.set(part, items.map(keyOf));
    for (const item of items) if (this.scene.set(keyOf(item), item)) redrawn.push(keyOf(item));
  }

  #redrawFrame(frame: Frame, redrawn: string[]): void {
    const box = this.scene.place(frame.id)?.box;
    const links = linksAt(this.#map, frame.id).filter(({ id }) => this.scene.item(id));
    const items = [...(box ? [frameItem(this.#map, frame, box)] : []), ...links];
    for (const item of withCollapsedNodes(this.#map, items, this.#isCollapsed)) {
      if (this.scene.set(item.id, item)) redrawn.push(item.id);
    }
  }

  #region(id: Part): Region {
    const known = this.#regions.get(id);
    if (known) return known;
    const map = this.#map;
    const node = id && map.nodes[id];
    const isDisc = !!node && this.#isCollapsed(node.id);
    const seats = id
      ? boxOf(map, id)
      : hull(childrenOf(map, undefined).map((frame) => boxOf(map, frame.id)));
    const box = isDisc ? collapsedBox(centreOf(boxesIn(map, id).get(node.id) ?? seats)) : seats;
    const region = regionOf(
      { id, box, frames: isDisc ? 0 : framesOf(map, id).length },
      () => node && nodeItem(map, node, box),
      () => (isDisc ? EMPTY_VIEW : gmView(this.#map, [id])),
    );
    this.#regions.set(id, region);
    return region;
  }
}
