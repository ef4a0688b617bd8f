import { z } from 'zod';
import { captionSchema, planeSchema, waiverSchema } from './annotations';
import { itemSchema, keySchema, occupantSchema } from './contents';
import { amount, list, prose, rulesetData, text } from './fields';
import {
  collectionOf,
  COLLECTIONS,
  KINDS,
  type Collection,
  type ElementId,
  type IdOf,
} from './ids';
import { barrierSchema, conduitSchema, verticeSchema } from './links';
import { frameSchema, nodeSchema } from './places';

export const ELEMENT_SCHEMAS = {
  nodes: nodeSchema,
  frames: frameSchema,
  barriers: barrierSchema,
  conduits: conduitSchema,
  vertices: verticeSchema,
  keys: keySchema,
  occupants: occupantSchema,
  items: itemSchema,
  captions: captionSchema,
  planes: planeSchema,
  waivers: waiverSchema,
} satisfies Record<Collection, z.ZodObject>;

export type ElementOf<C extends Collection> = z.output<(typeof ELEMENT_SCHEMAS)[C]>;
export type MapElement = ElementOf<Collection>;
/** What is needed to make an element: whatever has no default. */
export type NewElement<C extends Collection> = Omit<z.input<(typeof ELEMENT_SCHEMAS)[C]>, 'id'>;
export type ElementWithId<I extends ElementId> = {
  [C in Collection]: I extends IdOf<C> ? ElementOf<C> : never;
}[Collection];

/** The rulings that tables really differ on. */
const houseRulesSchema = z.strictObject({
  /** How many rows of the time table a kick is quicker than codebreaking. */
  kickRows: z.literal([3, 4]).default(3),
  effortLimit: z.enum(['per-roll', 'whole-job']).default('per-roll'),
  hazardOn: z.enum(['last-roll', 'any-roll']).default('last-roll'),
});
export type HouseRules = z.output<typeof houseRulesSchema>;

/** What belongs to the map as a whole. */
export const headerSchema = z.strictObject({
  title: text,
  ...prose,
  houseRules: houseRulesSchema.prefault({}),
  /** The ids of the optional rulesets that are switched on. */
  activeRulesets: list(z.string()),
  rulesets: rulesetData,
  /** By source, what has been imported, so that importing again brings back nothing that was deleted. */
  imported: z.record(z.string(), z.array(z.string())).default(() => ({})),
  /** The number in the last id given, so that no id is given twice. */
  lastId: amount.default(0),
  lastLooseFrameNumber: amount.default(0),
});
export type MapHeader = z.output<typeof headerSchema>;

/** Reads the header out of a whole map. */
export const headerAlone = z.object(headerSchema.shape);

export type Collections = { [C in Collection]: Record<IdOf<C>, ElementOf<C>> };
export type AtlasMap = MapHeader & Collections;

export function emptyMap(header: z.input<typeof headerSchema> = {}): AtlasMap {
  return {
    ...headerSchema.parse(header),
    nodes: {},
    frames: {},
    barriers: {},
    conduits: {},
    vertices: {},
    keys: {},
    occupants: {},
    items: {},
    captions: {},
    planes: {},
    waivers: {},
  };
}

/** A collection without its own types, for code that treats every kind of element alike. */
export function recordOf(map: Collections, collection: Collection): Record<string, MapElement> {
  return map[collection];
}

export function findElement<I extends ElementId>(
  map: Collections,
  id: I,
): ElementWithId<I> | undefined {
  // An id's prefix names its collection, which the compiler cannot follow.
  return recordOf(map, collectionOf(id))[id] as ElementWithId<I> | undefined;
}

/** What to call an element in a list or a message. */
export function nameOf(map: Collections, id: ElementId): string {
  const element = findElement(map, id);
  if (element && 'name' in element && element.name) return element.name;
  const kind = KINDS[collectionOf(id)];
  if (!element) return `Missing ${kind}`;
  if ('from' in element) return `${nameOf(map, element.from)} – ${nameOf(map, element.to)}`;
  if ('ends' in element) {
    const places = element.ends.map((end) => end.frame ?? end.node);
    return places.map((place) => (place ? nameOf(map, place) : '?')).join(' – ');
  }
  if ('number' in element) return `Frame ${element.number}`;
  return ('text' in element && element.text) || `Unnamed ${kind}`;
}

export function titleOf(map: MapHeader): string {
  return map.title || 'Untitled adventure';
}

export function allElements(map: Collections): MapElement[] {
  return COLLECTIONS.flatMap((collection) => Object.values(recordOf(map, collection)));
}

/** A parsed element has so many fields that V8 keeps it as a hash table. Its copy is quick to read. */
export function compacted<E extends MapElement>(parsed: E): E {
  return { ...parsed };
}

export function elementCount(map: Collections): number {
  return COLLECTIONS.reduce((sum, collection) => sum + Object.keys(map[collection]).length, 0);
}

/** Stores an element under its id, in a draft or a map still being built. */
export function putElement(map: Collections, element: MapElement): void {
  recordOf(map, collectionOf(element.id))[element.id] = element;
}

export function removeElement(map: Collections, id: ElementId): void {
  delete recordOf(map, collectionOf(id))[id];
}
