import { hashText } from '../dice/hash';
import { DRAWING_FIELDS } from './drawing-choices';
import type { Origin } from './fields';
import { KINDS } from './ids';

/** Any element that can be generated or imported. */
export interface Made {
  origin?: Origin | undefined;
}

/** Where a thing is, and how it is filed and drawn, is no part of what was made. */
const BOOKKEEPING = new Set([
  'id',
  'origin',
  'pinned',
  'position',
  'number',
  'order',
  'lastFrameNumber',
  ...DRAWING_FIELDS,
]);
const ID = new RegExp(`^(${Object.values(KINDS).join('|')})_[\\w-]+$`);
/** Stands in `made` for a field that the GM has pinned. It is the fingerprint of no value. */
export const PINNED = 'pinned';

/**
 * The same text for equal values, and none for a blank one. An id counts only by its kind, since
 * entering a map gives it a new number.
 */
function canonical(value: unknown): string {
  if (value === undefined || value === false || value === '') return '';
  if (typeof value === 'string') return JSON.stringify(ID.exec(value)?.[1] ?? value);
  if (typeof value !== 'object' || value === null) return String(value);
  const parts = Object.entries(value)
    .map(([key, entry]) => [key, canonical(entry)])
    .filter(([, text]) => text !== '' || Array.isArray(value))
    .map((pair) => pair.join(':'));
  return parts.length > 0 ? `{${parts.sort().join()}}` : '';
}

/** Undefined for a blank value, so that blank fields take no room in `made`. */
export function fingerprint(value: unknown): string | undefined {
  const text = canonical(value);
  return text === '' ? undefined : hashText(text).toString(36);
}

/** What goes in `origin.made` once an element is complete. */
export function fingerprintsOf(element: object): Origin['made'] {
  const made: Origin['made'] = {};
  for (const [field, value] of Object.entries(element)) {
    const print = BOOKKEEPING.has(field) ? undefined : fingerprint(value);
    if (print) made[field] = print;
  }
  return made;
}

/** The fields that the GM has changed, filled, cleared or pinned. With no origin, all that are filled. */
export function editedFields(element: Made): Set<string> {
  const made = element.origin?.made ?? {};
  const now = fingerprintsOf(element);
  return new Set(Object.keys({ ...made, ...now }).filter((field) => made[field] !== now[field]));
}

/** Whether it was generated or imported, and is still just as it was made. */
export function isAsMade(element: Made): boolean {
  return element.origin !== undefined && editedFields(element).size === 0;
}
