import { differenceWith, isEqual } from 'es-toolkit';
import { isJsonObject } from '../file/json';
import { findElement, putElement, type AtlasMap, type MapElement } from '../model/map';
import { retargetReferences } from '../model/references';
import { proseOf, textAt, withText } from '../model/texts';
import { faultOfElement } from '../model/validity';

/** `now`, with what `whole` has and `cut` lacks put back wherever that part has not changed since. */
function merged(whole: unknown, cut: unknown, now: unknown): unknown {
  if (isEqual(whole, cut)) return now;
  if (isEqual(now, cut)) return whole;
  if (Array.isArray(whole) && Array.isArray(cut) && Array.isArray(now)) {
    if (whole.length > cut.length)
      return [...now, ...differenceWith(whole, [...cut, ...now], isEqual)];
    return now.length === cut.length
      ? now.map((entry, at) => merged(whole[at], cut[at], entry))
      : now;
  }
  if (!isJsonObject(whole) || !isJsonObject(cut) || !isJsonObject(now)) return now;
  const fields = Object.keys({ ...whole, ...now }).map((field) => [
    field,
    merged(whole[field], cut[field], now[field]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/**
 * Gives an element on a draft back the references that it lost in going from `whole` to `cut`. What the
 * GM has changed since stays, and so does the whole element if the two cannot be joined.
 */
export function mendReferences(
  map: AtlasMap,
  now: MapElement,
  whole: MapElement,
  cut: MapElement,
): void {
  // Each part comes from one of three versions of the element, and the result is checked below.
  const references = merged(whole, cut, now) as MapElement;
  // Links in its texts find their way back by themselves.
  const joined = proseOf(now).reduce(
    (sofar, { path, text }) =>
      text.includes('[[') && textAt(sofar, path) ? withText(sofar, path, text) : sofar,
    references,
  );
  const mended = retargetReferences(joined, (target) => findElement(map, target)?.id);
  if (!mended || mended === now) return;
  putElement(map, mended);
  if (faultOfElement(map, now.id)) putElement(map, now);
}
