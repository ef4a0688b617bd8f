import type { Edit } from '../../../shared/edits/edit';
import { create } from '../../../shared/model/create';
import {
  collectionOf,
  type Collection,
  type ElementId,
  type IdOf,
  type KeyId,
} from '../../../shared/model/ids';
import { nameOf, type AtlasMap } from '../../../shared/model/map';
import { session } from '../../session/session.svelte';
import KeyList from '../controls/KeyList.svelte';
import Reference from '../controls/Reference.svelte';
import { alone, control, type Field } from '../field';
import { agreed, assign, setField, type Subject } from '../subject';

interface Pointer<T, C extends Collection> {
  paths: string[];
  label: string;
  to: C[];
  /** What pointing at nothing is called, where that is allowed. */
  none?: string;
  /** Which of those can be picked. By default, all. */
  accepts?: ((map: AtlasMap, id: ElementId) => boolean) | undefined;
  read(value: T): IdOf<C> | undefined;
  edit(subject: Subject<T>, id: IdOf<C> | undefined): Edit;
}

/** A picker of elements, with a button that goes to the one chosen. */
export function pointer<T, C extends Collection>({
  paths,
  label,
  to,
  none,
  accepts = () => true,
  read,
  edit,
}: Pointer<T, C>): Field<T> {
  return {
    paths,
    summary(value, map) {
      const id = read(value);
      return id && `${label} ${nameOf(map, id)}`;
    },
    control(subject) {
      const { value, mixed } = agreed(subject, read);
      return control(Reference, {
        label,
        collections: to,
        value,
        mixed,
        none,
        accepts: (id: ElementId) => accepts(subject.map, id),
        onchange: (id: IdOf<C> | undefined) => session.dispatch(edit(subject, id)),
      });
    },
  };
}

export function reference<K extends string, C extends Collection>(
  key: K,
  label: string,
  to: C,
  none?: string,
  accepts?: Pointer<never, C>['accepts'],
): Field<Partial<Record<K, IdOf<C>>>> {
  return pointer<Partial<Record<K, IdOf<C>>>, C>({
    paths: [key],
    label,
    to: [to],
    none,
    accepts,
    read: (value) => value[key],
    edit: (subject, id) => setField(subject, key, label, id),
  });
}

/** One picker for two fields of which at most one is set, such as a frame and a carrier. */
export function either<K extends string, C extends Collection>(
  label: string,
  none: string,
  choices: readonly (readonly [K, C])[],
): Field<Partial<Record<K, IdOf<C>>>> {
  return pointer<Partial<Record<K, IdOf<C>>>, C>({
    paths: choices.map(([key]) => key),
    label,
    to: choices.map(([, collection]) => collection),
    none,
    read: (value) => choices.map(([key]) => value[key]).findLast(Boolean),
    edit: (subject, id) =>
      subject.edit('Move', (draft) => {
        for (const [key, collection] of choices) {
          assign(draft, key, id && collectionOf(id) === collection ? id : undefined);
        }
      }),
  });
}

export const keys: Field<{ keys: KeyId[] }> = alone({
  paths: ['keys'],
  summary: (lock, map) => lock.keys.map((id) => nameOf(map, id)).join(', '),
  control: ({ first, edit }) =>
    control(KeyList, {
      keys: first.keys,
      onchange: (chosen: KeyId[]) =>
        session.dispatch(edit('Change keys', (lock) => (lock.keys = chosen))),
      newKey(): Edit {
        const made: KeyId[] = [];
        const adding = edit('Add key', (lock, map) => {
          made.push(create(map, 'keys', {}).id);
          lock.keys.push(...made);
        });
        return { ...adding, apply: (map, before) => adding.apply(map, before) ?? { select: made } };
      },
    }),
});
