import type { Edit } from '../../shared/edits/edit';
import { updateElements } from '../../shared/edits/update';
import type { ElementId } from '../../shared/model/ids';
import {
  findElement,
  type AtlasMap,
  type ElementWithId,
  type MapHeader,
} from '../../shared/model/map';
import { keyOfPart } from '../../shared/views/manuscript';

/** What an empty number field stands for, and why. */
export interface Inherited {
  value: number | undefined;
  from: string;
}

/** What a form edits: the selected elements, or one part of each, such as its lock. */
export interface Subject<T> {
  map: AtlasMap;
  ids: readonly ElementId[];
  /** The first of `values`, which stands for all where they agree. */
  first: T;
  values: readonly T[];
  /** Where the part is in its element, such as `ends.1.lock`. */
  path: string;
  /** Its place in a list. */
  index?: number;
  inherited?: Inherited;
  /** The edit that changes every value alike. */
  edit: (label: string, change: (draft: T, map: AtlasMap) => void) => Edit;
}

export function selectionSubject<I extends ElementId>(
  map: AtlasMap,
  ids: readonly I[],
): Subject<ElementWithId<I>> | undefined {
  const values = ids.map((id) => findElement(map, id)).filter((value) => value !== undefined);
  const [first] = values;
  if (!first) return undefined;
  return {
    map,
    ids,
    first,
    values,
    path: '',
    edit: (label, change) => ({
      label,
      apply: (draft, before) =>
        updateElements(ids, label, (element) => change(element, draft)).apply(draft, before),
    }),
  };
}

export function adventureSubject(map: AtlasMap): Subject<MapHeader> {
  return {
    map,
    ids: [],
    first: map,
    values: [map],
    path: '',
    edit: (label, change) => ({ label, apply: (draft) => void change(draft, draft) }),
  };
}

/** One part of a subject, if every value has it. */
export function partOf<T, P>(
  subject: Subject<T>,
  step: string,
  pick: (whole: T) => P | undefined,
): Subject<P> | undefined {
  const values = subject.values.map(pick).filter((part) => part !== undefined);
  const [first] = values;
  if (first === undefined || values.length < subject.values.length) return undefined;
  return {
    ...subject,
    first,
    values,
    path: `${subject.path}${step}.`,
    edit: (label, change) =>
      subject.edit(label, (whole, map) => {
        const part = pick(whole);
        if (part !== undefined) change(part, map);
      }),
  };
}

/** What a field reads where the values differ. */
export const MIXED = 'Mixed';

/** The value that all agree on. Where they differ it is undefined, and `mixed`. */
export function agreed<T, V>(
  subject: Subject<T>,
  read: (value: T) => V,
): { value: V | undefined; mixed: boolean } {
  const value = read(subject.first);
  const mixed = subject.values.some((other) => read(other) !== value);
  return { value: mixed ? undefined : value, mixed };
}

export function assign<T, K extends keyof T>(draft: T, key: K, value: T[K] | undefined): void {
  if (value === undefined) delete draft[key];
  else draft[key] = value;
}

/** Sets one field of every value. Runs of it, as in typing, make one undo step. */
export function setField<T, K extends keyof T & string>(
  subject: Subject<T>,
  key: K,
  label: string,
  value: T[K] | undefined,
): Edit {
  return {
    ...subject.edit(
      `Change ${label.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())}`,
      (draft) => assign(draft, key, value),
    ),
    mergeKey: keyOfPart(subject.ids[0], [`${subject.path}${key}`]),
  };
}
