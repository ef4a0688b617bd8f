import { collectionOf, type Collection, type ElementId } from './ids';
import type { MapElement } from './map';

/**
 * What deleting its target does to the element that holds a reference.
 * - `required`: the element cannot exist without it.
 * - `contained`: the element goes too, but can stand alone when copied or repaired.
 * - `unset`: only the reference goes.
 * - `drop-entry`: the small object that holds the reference goes.
 */
export type OnDelete = 'required' | 'contained' | 'unset' | 'drop-entry';

/** Every field that holds an id, by its path. A step of `*` is each entry of a list. */
export const REFERENCES: Record<Collection, Record<string, OnDelete>> = {
  nodes: {
    'lock.keys.*': 'unset',
    'qualities.*.unlessKey': 'unset',
    'looks.*.plane': 'drop-entry',
  },
  frames: {
    node: 'contained',
    parent: 'contained',
    'lock.keys.*': 'unset',
    'qualities.*.unlessKey': 'unset',
    'ejects.to': 'drop-entry',
    'looks.*.plane': 'drop-entry',
  },
  barriers: {
    from: 'required',
    to: 'required',
    'keys.*': 'unset',
    'hazard.redirect': 'unset',
    'back.keys.*': 'unset',
    'back.hazard.redirect': 'unset',
  },
  conduits: {
    'ends.*.frame': 'unset',
    'ends.*.node': 'unset',
    'ends.*.lock.keys.*': 'unset',
    'ends.*.hazard.redirect': 'unset',
    'discriminator.testsFor': 'unset',
  },
  vertices: { frame: 'contained', standsIn: 'unset', arrivesAt: 'unset', 'lock.keys.*': 'unset' },
  keys: { frame: 'contained', carrier: 'contained' },
  occupants: { frame: 'contained', node: 'contained' },
  items: { frame: 'contained', carrier: 'contained' },
  chapters: {},
  captions: { node: 'contained' },
  planes: {},
  waivers: { 'subjects.*': 'required' },
};

export interface Reference {
  target: ElementId;
  onDelete: OnDelete;
}

export function goesWithTarget({ onDelete }: Reference): boolean {
  return onDelete === 'required' || onDelete === 'contained';
}

/** Gives the id that a reference should now hold, or nothing if its target is gone. */
export type Retarget = (target: ElementId) => ElementId | undefined;

const FIELDS = new Map(
  Object.entries(REFERENCES).map(([collection, fields]) => [
    collection,
    Object.entries(fields).map(([path, onDelete]) => ({ path: path.split('.'), onDelete })),
  ]),
);

/** Copies only what changes, and gives undefined for a value that must go. */
function rewrite(
  value: unknown,
  path: string[],
  depth: number,
  onDelete: OnDelete,
  retarget: Retarget,
): unknown {
  if (value === undefined) return undefined;
  const step = path[depth];
  // The table's paths end at ids and lead through lists and objects; a test holds it to the schema.
  if (step === undefined) return retarget(value as ElementId);
  if (Array.isArray(value)) {
    const entries = value.map((entry) => rewrite(entry, path, depth + 1, onDelete, retarget));
    if (entries.every((entry, index) => entry === value[index])) return value;
    const kept = entries.filter((entry) => entry !== undefined);
    return onDelete === 'required' && kept.length < entries.length ? undefined : kept;
  }
  const holder = value as Record<string, unknown>;
  const next = rewrite(holder[step], path, depth + 1, onDelete, retarget);
  if (next === holder[step]) return holder;
  if (next !== undefined) return { ...holder, [step]: next };
  if (onDelete === 'required') return undefined;
  if (onDelete === 'drop-entry' && depth === path.length - 1) return undefined;
  const { [step]: _gone, ...rest } = holder;
  return rest;
}

/** The element with its references redirected; the same one if none changed; none if it cannot stand. */
export function retargetReferences<T extends MapElement>(
  element: T,
  retarget: Retarget,
): T | undefined {
  let result: unknown = element;
  for (const { path, onDelete } of FIELDS.get(collectionOf(element.id)) ?? []) {
    result = rewrite(result, path, 0, onDelete, retarget);
  }
  // Only ids were changed, or optional parts removed.
  return result as T | undefined;
}

export function referencesOf(element: MapElement): Reference[] {
  const references: Reference[] = [];
  for (const { path, onDelete } of FIELDS.get(collectionOf(element.id)) ?? []) {
    rewrite(element, path, 0, onDelete, (target) => {
      references.push({ target, onDelete });
      return target;
    });
  }
  return references;
}
