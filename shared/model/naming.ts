import { memoise } from '../base/memoise';
import { COLLECTIONS } from './ids';
import { changedIds } from './lineage';
import { givenName, recordOf, type AtlasMap, type MapElement } from './map';
import { referencesOf } from './references';

// What a link leads to rests on what things are called, where they are, and their order. Most edits change none of that.

function placingOf(element: MapElement | undefined): string | undefined {
  if (!element) return undefined;
  const ranks = ['number', 'order'].map((field): unknown => Reflect.get(element, field));
  return JSON.stringify([ranks, referencesOf(element)]);
}

export interface NamingChanges {
  /** Whether anything has come, gone, moved or changed its rank. */
  isRearranged: boolean;
  /** The old and new names of what was renamed. */
  names: string[];
}

/** Undefined where the two maps are named alike. */
export function namingChanges(before: AtlasMap, after: AtlasMap): NamingChanges | undefined {
  const pairs = COLLECTIONS.flatMap((collection) => {
    const [old, now] = [recordOf(before, collection), recordOf(after, collection)];
    return changedIds(old, now).map((id) => [old[id], now[id]]);
  });
  const isRearranged = pairs.some(([old, now]) => placingOf(old) !== placingOf(now));
  const names = pairs.map((pair) => pair.map(givenName)).filter(([old, now]) => old !== now);
  return isRearranged || names.length > 0 ? { isRearranged, names: names.flat() } : undefined;
}

/** One token is shared by the maps that are known to be named alike. */
const holderOf = memoise((_: AtlasMap): { token: object } => ({ token: Object.freeze({}) }));

export function noteNamedAlike(before: AtlasMap, after: AtlasMap): void {
  holderOf(after).token = holderOf(before).token;
}

/** A store that is kept through every edit that leaves the naming as it is. */
export function whileNamedAlike<T>(start: () => T): (map: AtlasMap) => T {
  const stores = memoise((_: object) => start());
  return (map) => stores(holderOf(map).token);
}
