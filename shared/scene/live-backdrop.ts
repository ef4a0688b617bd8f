import { centreOf, hull, inflate, overlaps, type Box } from '../geometry/boxes';
import { passage } from '../geometry/lines';
import { boxOf } from '../layout/extents';
import { COLLECTIONS, idsOf, isA, isIdOf, type ElementId, type NodeId } from '../model/ids';
import { changedIds } from '../model/lineage';
import { placeAtEnd } from '../model/links';
import { barriersAt, childrenOf, framesOf, nodesInOrder } from '../model/lookup';
import { findElement, nameOf, type AtlasMap, type MapElement } from '../model/map';
import type { Frame } from '../model/places';
import { referencesOf } from '../model/references';
import { frameItem } from '../views/gm-places';
import { boxesIn, gmView, linksAt, neighboursOf } from '../views/gm-view';
import { itemsOf, keyOf } from '../views/map-view';
import type { Backdrop } from './backdrop';
import { sketchOf, type Overview, type Region, type Sketch } from './overview';
import { Scene } from './scene';

/** A node, or with no id, what is in none. */
type Part = NodeId | undefined;

/** Past this many changed elements, starting again is quicker than mending. */
const MOST_CHANGES = 600;
/** How far outside a node its captions, stubs and conduits may show. */
const OVERHANG = 900;
const NOTHING = { nodes: [], frames: [], links: [], captions: [] };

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

function sketchPart(map: AtlasMap, part: Part): Sketch {
  const cards = [...boxesIn(map, part)].filter(([id]) => id !== part);
  const barriers = framesOf(map, part).flatMap(({ id }) =>
    barriersAt(map, id).filter(({ from, state }) => from === id && state !== 'wall'),
  );
  return sketchOf(
    new Map(cards),
    barriers.map(({ from, to }) => [from, to]),
  );
}

function staysPut(a: Frame, b: Frame): boolean {
  return a.position === b.position && a.parent === b.parent && a.node === b.node;
}

/**
 * The GM's whole map. A node enters the scene only when it comes into view, and an edit redraws
 * only what it touched, so neither opening nor editing waits for the rest of a large map.
 */
export class LiveBackdrop implements Backdrop {
  scene = new Scene(NOTHING);
  #map: AtlasMap;
  /** The keys that each part in the scene has put there. */
  readonly #drawn = new Map<Part, string[]>();
  readonly #regions = new Map<Part, Region>();
  #overview: Overview | undefined;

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
      conduits: Object.values(map.conduits).map(({ ends }) =>
        ends
          .filter((end) => placeAtEnd(end))
          .map((end) => this.#region(end.frame ? map.frames[end.frame]?.node : end.node)),
      ),
    });
  }

  cover(area: Box): void {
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

  /** Gives the keys of what it redrew, or nothing if it started again. */
  update(map: AtlasMap): string[] | undefined {
    const before = this.#map;
    this.#map = map;
    const changed = changesBetween(before, map);
    if (
      changed.length > MOST_CHANGES ||
      before.rulesets !== map.rulesets ||
      before.activeRulesets !== map.activeRulesets
    ) {
      this.scene = new Scene(NOTHING);
      this.#drawn.clear();
      this.#regions.clear();
      this.#overview = undefined;
      return undefined;
    }

    const redrawn: string[] = [];
    const parts = new Set<Part>();
    for (const id of changed) {
      const [old, now] = isIdOf('frames', id) ? [before.frames[id], map.frames[id]] : [];
      if (old && now && staysPut(old, now)) this.#redrawFrame(now, redrawn);
      else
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

  #draw(part: Part, redrawn: string[] = []): void {
    const items = part && !this.#map.nodes[part] ? [] : itemsOf(gmView(this.#map, [part]));
    this.#drawn.set(part, items.map(keyOf));
    for (const item of items) if (this.scene.set(keyOf(item), item)) redrawn.push(keyOf(item));
  }

  #redrawFrame(frame: Frame, redrawn: string[]): void {
    const box = this.scene.place(frame.id)?.box;
    const links = linksAt(this.#map, frame.id).filter(({ id }) => this.scene.item(id));
    for (const item of [...(box ? [frameItem(this.#map, frame, box)] : []), ...links]) {
      if (this.scene.set(item.id, item)) redrawn.push(item.id);
    }
  }

  #region(id: Part): Region {
    const known = this.#regions.get(id);
    if (known) return known;
    const map = this.#map;
    let sketch: Sketch | undefined;
    const region: Region = {
      id,
      box: id
        ? boxOf(map, id)
        : hull(childrenOf(map, undefined).map((frame) => boxOf(map, frame.id))),
      name: id ? nameOf(map, id) : '',
      level: id && map.nodes[id]?.level,
      sketch: () => (sketch ??= sketchPart(this.#map, id)),
    };
    this.#regions.set(id, region);
    return region;
  }
}
