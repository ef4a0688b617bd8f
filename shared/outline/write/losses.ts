import { isJsonObject } from '../../file/json';
import { collectionOf, isA, KINDS, type ElementId } from '../../model/ids';
import { allElements, findElement, headerSchema, type AtlasMap } from '../../model/map';
import { retargetReferences } from '../../model/references';
import { quotedList } from '../../rules/wording';
import { tidy } from '../../text/spacing';
import { counted } from '../../text/wording';
import { readOutline } from '../read/read-outline';
import type { Line } from './attributes';
import { writtenFromFirstEnd } from './links';

const BOOKKEEPING = new Set([
  ...['id', 'origin', 'position', 'order', 'imported'],
  ...['lastId', 'lastFrameNumber', 'lastLooseFrameNumber'],
]);

/** Equal but for spacing, which the outline tidies. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a === 'string' && typeof b === 'string') return a === b || tidy(a) === tidy(b);
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((entry, index) => isSame(entry, b[index]));
  }
  return isJsonObject(a) && isJsonObject(b) ? fieldsThatDiffer(a, b).length === 0 : a === b;
}

function fieldsThatDiffer(a: object, b: object, fields = Object.keys({ ...a, ...b })): string[] {
  return fields.filter((field) => !isSame(Reflect.get(a, field), Reflect.get(b, field)));
}

function inWords(field: string): string {
  if (field === 'collapsed') return 'collapsed state';
  return field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** What an outline does not hold of its map, found by reading it back and comparing. */
export function lossesOf(map: AtlasMap, lines: Line[], text: string): string[] {
  const read = readOutline(text);
  if (!read.ok) return [`This file will not import again. ${read.reason}`];
  const ids = new Map<ElementId, ElementId | undefined>();
  for (const [index, { makes }] of lines.entries()) {
    if (makes) ids.set(makes, read.value.madeAt.get(index + 1));
  }

  const lost = new Map<string, ElementId[]>();
  for (const element of allElements(map)) {
    const id = ids.get(element.id);
    const again = id && findElement(read.value.map, id);
    const written = isA(element, 'conduits') ? writtenFromFirstEnd(element) : element;
    const expected = retargetReferences(written, (target) => ids.get(target));
    const kind = KINDS[collectionOf(element.id)];
    for (const field of again && expected ? fieldsThatDiffer(expected, again) : ['']) {
      if (BOOKKEEPING.has(field)) continue;
      const what = field ? `all of the ${inWords(field)} of the ${kind}` : `the ${kind}`;
      if (!lost.get(what)?.push(element.id)) lost.set(what, [element.id]);
    }
  }

  const header = fieldsThatDiffer(map, read.value.map, Object.keys(headerSchema.shape));
  return [
    'Positions are not kept: an outline is laid out afresh when it is imported.',
    ...header
      .filter((field) => !BOOKKEEPING.has(field))
      .map((field) => `The outline cannot hold all of the map’s ${inWords(field)}.`),
    ...[...lost].map(([what, subjects]) =>
      what === 'the waiver'
        ? `The outline cannot hold ${counted(subjects.length, 'waived problem')}.`
        : `The outline cannot hold ${what} ${quotedList(map, subjects)}.`,
    ),
  ];
}
