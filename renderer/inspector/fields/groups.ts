import type { Edit } from '../../../shared/edits/edit';
import { counted } from '../../../shared/text/wording';
import { session } from '../../session/session.svelte';
import Entries from '../controls/Entries.svelte';
import Fold from '../controls/Fold.svelte';
import HeadedControl from '../controls/HeadedControl.svelte';
import { control, summariesOf, type Control, type Field } from '../field';
import { assign, partOf, type Subject } from '../subject';

function controlsOf<T>(
  fields: readonly Field<T>[],
  subject: Subject<T>,
): () => (Control | undefined)[] {
  return () => fields.map((field) => field.control(subject));
}

/** Rare fields behind a title, which shows what is set in them. */
export function fold<T>(title: string, fields: Field<T>[]): Field<T> {
  return {
    paths: fields.flatMap((field) => field.paths),
    summary: (value, map) => summariesOf(fields, value, map).join(', '),
    control(subject) {
      const said = subject.values.flatMap((value) => summariesOf(fields, value, subject.map));
      const summary = [...new Set(said)].slice(0, 12).join(', ');
      const controls = controlsOf(fields, subject);
      return control(Fold, { title, path: subject.path, summary, controls });
    },
  };
}

/** A field under a heading of its own. */
export function headed<T>(title: string, field: Field<T>): Field<T> {
  return {
    ...field,
    control(subject) {
      const inner = field.control(subject);
      return inner && control(HeadedControl, { title, inner });
    },
  };
}

interface Part<T, P> {
  /** What one is called. */
  label: string;
  fields: Field<P>[];
  /** A new one, for each of the selected things. */
  make: (whole: T) => P;
  /** Opens a catalogue to pick or roll one from. */
  pick?: (give: (picked: P) => void, subject: Subject<unknown>) => void;
}

/** Something that may be added to an element once, such as a lock or a hazard. */
export function part<K extends string, P, T extends Partial<Record<K, P>> = Partial<Record<K, P>>>(
  key: K,
  { label, fields, make, pick }: Part<T, P>,
): Field<T> {
  const noun = label.toLowerCase();
  return {
    paths: fields.flatMap((field) => field.paths.map((path) => `${key}.${path}`)),
    summary: (value) => value[key] !== undefined && label,
    control(subject) {
      const change = (verb: string, next: (whole: T) => P | undefined): unknown =>
        session.dispatch(
          subject.edit(`${verb} ${noun}`, (draft) =>
            assign<Partial<Record<K, P>>, K>(draft, key, next(draft)),
          ),
        );
      const inner = partOf<T, P>(subject, key, (whole) => whole[key]);
      const onremove = (): unknown => change('Remove', () => undefined);
      const onpick =
        pick && (() => pick((picked) => change('Add', () => structuredClone(picked)), subject));
      const entries = inner
        ? [{ title: label, controls: controlsOf(fields, inner), onremove }]
        : [];
      const onadd = inner ? undefined : () => change('Add', (whole) => whole[key] ?? make(whole));
      return control(Entries, { noun, entries, onadd, onpick }, !inner);
    },
  };
}

interface List<P> extends Part<unknown, P> {
  plural: string;
  /** Where removing one takes more than dropping it from the list. */
  remove?: (subject: Subject<unknown>, index: number) => Edit;
  /** The fewest there can be. */
  atLeast?: number;
}

/** Any number of like parts, such as qualities. Several elements at once can only be added to. */
export function list<K extends string, P>(
  key: K,
  { label, plural, fields, make, pick, remove, atLeast = 0 }: List<P>,
): Field<Record<K, P[]>> {
  const noun = label.toLowerCase();
  return {
    paths: fields.flatMap((field) => field.paths.map((path) => `${key}.${path}`)),
    summary: (value) => value[key].length > 0 && counted(value[key].length, noun, plural),
    control(subject) {
      const add = (next: () => P): unknown =>
        session.dispatch(subject.edit(`Add ${noun}`, (draft) => draft[key].push(next())));
      const listed = subject.values.length === 1 ? subject.first[key] : [];
      const entries = listed.flatMap((_, index) => {
        const inner = partOf(subject, `${key}.${index}`, (whole) => whole[key][index]);
        if (!inner) return [];
        const removal =
          remove?.(subject, index) ??
          subject.edit(`Remove ${noun}`, (draft) => draft[key].splice(index, 1));
        return {
          title: listed.length > 1 ? `${label} ${index + 1}` : label,
          controls: controlsOf(fields, { ...inner, index }),
          onremove: listed.length > atLeast ? () => session.dispatch(removal) : undefined,
        };
      });
      return control(
        Entries,
        {
          noun,
          entries,
          onadd: () => add(() => make(subject.first)),
          onpick: pick && (() => pick((picked) => add(() => structuredClone(picked)), subject)),
        },
        entries.length === 0,
      );
    },
  };
}

/** One field of a part, shown where the part exists. */
export function inside<K extends string, P>(key: K, field: Field<P>): Field<Partial<Record<K, P>>> {
  return {
    paths: field.paths.map((path) => `${key}.${path}`),
    control(subject) {
      const inner = partOf<Partial<Record<K, P>>, P>(subject, key, (whole) => whole[key]);
      return inner && field.control(inner);
    },
  };
}
