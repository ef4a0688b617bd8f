import { hull, inflate, type Box } from '../geometry/boxes';
import { SpatialIndex } from '../geometry/spatial-index';
import type { PlaceId } from '../model/ids';
import { measureNotoSans, type Measure } from '../text/measure';
import {
  isLink,
  itemsOf,
  keyOf,
  type MapView,
  type ViewCaption,
  type ViewItem,
  type ViewLink,
  type ViewPlace,
} from '../views/map-view';
import { LinkDrawing } from './link-drawing';
import type { Depiction } from './marks';
import {
  captionDepiction,
  footprintOf,
  isContainer,
  placeDepiction,
  titleOfContainer,
} from './place-depictions';
import type { Solid, Terrain } from './terrain';

type Standing = ViewPlace | ViewCaption;

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function inDrawingOrder(depictions: Depiction[]): Depiction[] {
  return depictions.sort((a, b) => a.layer - b.layer || (a.key < b.key ? -1 : 1));
}

/**
 * The drawing of a view. It takes changes one item at a time and draws only what is asked for, so
 * an edit costs what lies near it, however large the map or its node.
 */
export class Scene implements Terrain {
  readonly #items = new Map<string, ViewItem>();
  readonly #linksAt = new Map<PlaceId, Map<string, ViewLink>>();
  readonly #standing = new SpatialIndex<Standing>();
  readonly #solids = new SpatialIndex<Solid>();
  readonly #depictions = new WeakMap<Standing, Depiction>();
  readonly #links: LinkDrawing;
  readonly #measure: Measure;

  constructor(view: MapView, measure: Measure = measureNotoSans) {
    this.#measure = measure;
    this.#links = new LinkDrawing(this, measure);
    for (const item of itemsOf(view)) this.set(keyOf(item), item);
  }

  /** Adds, replaces or, given nothing, removes an item. Says whether that changed anything. */
  set(key: string, item: ViewItem | undefined): boolean {
    const old = this.#items.get(key);
    if (old === item || (old && isSame(old, item))) return false;
    if (item) this.#items.set(key, item);
    else this.#items.delete(key);
    this.#replaceLink(
      key,
      old && isLink(old) ? old : undefined,
      item && isLink(item) ? item : undefined,
    );
    this.#replaceStanding(
      key,
      old && !isLink(old) ? old : undefined,
      item && !isLink(item) ? item : undefined,
    );
    return true;
  }

  item(key: string): ViewItem | undefined {
    return this.#items.get(key);
  }

  items(): IterableIterator<ViewItem> {
    return this.#items.values();
  }

  place(id: PlaceId): ViewPlace | undefined {
    const item = this.#items.get(id);
    return item?.kind === 'node' || item?.kind === 'frame' ? item : undefined;
  }

  linksAt(id: PlaceId): ViewLink[] {
    return [...(this.#linksAt.get(id)?.values() ?? [])];
  }

  solidsIn(area: Box): Solid[] {
    return this.#solids.within(area);
  }

  /** The nodes, frames and captions in an area. This draws nothing. */
  standingIn(area: Box): Standing[] {
    return this.#standing.within(area);
  }

  /** The keys of the depictions that may show in an area. */
  keysIn(area: Box): string[] {
    return this.keysNear(area).filter((key) => this.showsIn(key, area));
  }

  /** The same and some more, found without routing any link. `showsIn` sorts them out. */
  keysNear(area: Box): string[] {
    return [...this.standingIn(inflate(area, 8)).map(keyOf), ...this.#links.keysNear(area)];
  }

  showsIn(key: string, area: Box): boolean {
    const item = this.#items.get(key);
    return item !== undefined && (!isLink(item) || this.#links.touches(key, area));
  }

  /** The keys of the links at a place. */
  linksOf(key: string): string[] {
    const item = this.#items.get(key);
    return item?.kind === 'node' || item?.kind === 'frame' ? this.linksAt(item.id).map(keyOf) : [];
  }

  depiction(key: string): Depiction | undefined {
    const item = this.#items.get(key);
    if (!item || isLink(item)) return this.#links.depiction(key);
    const depiction =
      this.#depictions.get(item) ??
      (item.kind === 'caption' ? captionDepiction(item) : placeDepiction(item, this.#measure));
    this.#depictions.set(item, depiction);
    return depiction;
  }

  /** In drawing order. With no area, all of them. */
  depictions(area?: Box): Depiction[] {
    const keys = area ? this.keysIn(area) : [...this.#items.keys()];
    return inDrawingOrder(keys.flatMap((key) => this.depiction(key) ?? []));
  }

  #replaceLink(key: string, old: ViewLink | undefined, link: ViewLink | undefined): void {
    for (const { place } of old?.ends ?? []) if (place) this.#linksAt.get(place)?.delete(key);
    if (old) this.#links.delete(key);
    if (link) {
      for (const { place } of link.ends) {
        if (place) this.#linksAt.set(place, (this.#linksAt.get(place) ?? new Map()).set(key, link));
      }
      this.#links.set(link);
    }
    // Its parallels change lanes.
    for (const changed of [old, link]) {
      const place = changed?.ends[0]?.place && this.place(changed.ends[0].place);
      if (place) this.#links.disturb(place.box);
    }
  }

  #replaceStanding(key: string, old: Standing | undefined, item: Standing | undefined): void {
    if (item) this.#standing.add(item.box, item, key);
    else this.#standing.delete(key);
    const [before, after] = [this.#solidsOf(old), this.#solidsOf(item)];
    if (before.length === after.length && isSame(before, after)) return;
    for (const solid of before) this.#solids.delete(solid.key);
    for (const solid of after) this.#solids.add(solid.box, solid, solid.key);
    for (const solid of [...before, ...after]) this.#links.disturb(solid.box);
    const changed = item ?? old;
    if (changed && changed.kind !== 'caption')
      for (const link of this.linksAt(changed.id)) this.#links.set(link);
  }

  #solidsOf(item: Standing | undefined): Solid[] {
    if (!item) return [];
    if (item.kind === 'caption') return [{ key: item.id, box: item.box, kind: 'filled' }];
    const box = footprintOf(item);
    if (!isContainer(item)) return [{ key: item.id, box, kind: 'filled' }];
    return [
      { key: item.id, box, kind: item.kind === 'node' ? 'node' : 'nest' },
      { key: `${item.id}:title`, box: titleOfContainer(item, this.#measure).box, kind: 'filled' },
    ];
  }
}

export interface Drawing {
  /** From the bottom up. */
  depictions: Depiction[];
  bounds: Box;
}

/** A whole view at once, as paper needs it. */
export function drawView(view: MapView, { measure }: { measure?: Measure } = {}): Drawing {
  const depictions = new Scene(view, measure).depictions();
  return { depictions, bounds: hull(depictions.map(({ bounds }) => bounds)) };
}
