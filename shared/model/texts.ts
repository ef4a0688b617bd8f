import { produce } from 'immer';
import { z } from 'zod';
import { memoise } from '../base/memoise';
import { collectionOf, type ElementId } from './ids';
import {
  ELEMENT_SCHEMAS,
  findElement,
  headerAlone,
  headerSchema,
  putElement,
  type AtlasMap,
  type MapElement,
  type MapHeader,
} from './map';

// Every text that the GM writes. The schemas lead, so a new field is searched and linked with no change here.

/** An element, or the adventure itself. */
export type Owner = MapElement | MapHeader;
/** Undefined is the adventure itself. */
export type OwnerId = ElementId | undefined;
export type TextPath = readonly (string | number)[];

export interface OwnText {
  path: TextPath;
  text: string;
}

/** Free text that the GM never sees. */
const BOOKKEEPING = new Set(['origin', 'imported', 'catalogue', 'rule', 'activeRulesets']);

type Visit = (value: unknown, path: TextPath, found: OwnText[]) => void;

/** Undefined for a part that can hold no text. Ids and choices are no text. */
function visitorOf(schema: unknown): Visit | undefined {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional)
    return visitorOf(schema.unwrap());
  if (schema instanceof z.ZodString && !schema.def.checks)
    return (text, path, found) => found.push({ path, text: String(text) });
  if (schema instanceof z.ZodArray) {
    const visit = visitorOf(schema.element);
    return (
      visit &&
      ((list, path, found) => {
        if (Array.isArray(list)) list.forEach((entry, at) => visit(entry, [...path, at], found));
      })
    );
  }
  if (!(schema instanceof z.ZodObject)) return undefined;
  const fields = Object.entries(schema.shape).flatMap(([field, inner]) => {
    const visit = BOOKKEEPING.has(field) ? undefined : visitorOf(inner);
    return visit ? [{ field, visit }] : [];
  });
  return (holder, path, found) => {
    for (const { field, visit } of fields) {
      const value: unknown = Reflect.get(Object(holder), field);
      if (value) visit(value, [...path, field], found);
    }
  };
}

const VISITORS = new Map(
  Object.entries({ ...ELEMENT_SCHEMAS, header: headerSchema }).map(([kind, schema]) => [
    kind,
    visitorOf(schema),
  ]),
);

export function idOfOwner(owner: Owner): OwnerId {
  return 'id' in owner ? owner.id : undefined;
}

export function findOwner(map: AtlasMap, id: OwnerId): Owner | undefined {
  return id ? findElement(map, id) : map;
}

/** Those that are not empty, the name among them. */
export const textsOf = memoise((owner: Owner): readonly OwnText[] => {
  const [id, found]: [OwnerId, OwnText[]] = [idOfOwner(owner), []];
  VISITORS.get(id ? collectionOf(id) : 'header')?.(owner, [], found);
  return found;
});

/** Far quicker than listing an element's texts, for a mark that few of them hold. */
export function holdsText(value: unknown, mark: string): boolean {
  if (typeof value === 'string') return value.includes(mark);
  if (typeof value !== 'object') return false;
  if (Array.isArray(value)) return value.length > 0 && value.some((one) => holdsText(one, mark));
  // Plain indexing in such a loop is several times as quick as `Reflect.get`.
  const fields = value as Record<string, unknown>;
  for (const field in fields) {
    if (fields[field] && field !== 'origin' && holdsText(fields[field], mark)) return true;
  }
  return false;
}

export function isName(path: TextPath): boolean {
  return path.length === 1 && (path[0] === 'name' || path[0] === 'title');
}

/** All of them but the name, which is only ever plain words. */
export function proseOf(owner: Owner): OwnText[] {
  return textsOf(owner).filter(({ path }) => !isName(path));
}

/** Undefined where the list entry that it was in is gone. */
export function textAt(owner: Owner, path: TextPath): string | undefined {
  const text = path.reduce<unknown>((part, step) => Reflect.get(Object(part), step), owner);
  return typeof text === 'string' ? text : undefined;
}

function withAt(part: unknown, [step, ...rest]: TextPath, text: string): unknown {
  if (step === undefined) return text;
  const inner = withAt(Reflect.get(Object(part), step), rest, text);
  return Array.isArray(part) ? part.with(Number(step), inner) : { ...Object(part), [step]: inner };
}

/** A copy with one text changed. It shares all else. */
export function withText<T extends Owner>(owner: T, path: TextPath, text: string): T {
  // A text has taken the place of a text.
  return withAt(owner, path, text) as T;
}

/** A copy with every text but its name changed, or the same owner if none is. */
export function withProse<T extends Owner>(
  owner: T,
  change: (text: string, path: TextPath) => string,
): T {
  return proseOf(owner).reduce((sofar, { path, text }) => {
    const changed = change(text, path);
    return changed === text ? sofar : withText(sofar, path, changed);
  }, owner);
}

/** Stores changed owners in a draft, or in a map that is still being built. */
export function putOwners(map: AtlasMap, owners: readonly Owner[]): void {
  for (const owner of owners) {
    if ('id' in owner) putElement(map, owner);
    else Object.assign(map, headerAlone.parse(owner));
  }
}

export function withOwners(map: AtlasMap, owners: readonly Owner[]): AtlasMap {
  return produce(map, (draft) => putOwners(draft, owners));
}
