import type { Edit } from '../../../shared/edits/edit';
import { renameElement } from '../../../shared/edits/update';
import { isIdOf } from '../../../shared/model/ids';
import { dialogs } from '../../session/dialogs.svelte';
import { session } from '../../session/session.svelte';
import Checkbox from '../../ui/Checkbox.svelte';
import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
import NumberField from '../../ui/NumberField.svelte';
import { optionsOf } from '../../ui/options';
import Segmented from '../../ui/Segmented.svelte';
import Select from '../../ui/Select.svelte';
import TextArea from '../../ui/TextArea.svelte';
import TextField from '../../ui/TextField.svelte';
import Checks from '../controls/Checks.svelte';
import Lines from '../controls/Lines.svelte';
import Prose from '../controls/Prose.svelte';
import { alone, control, type Field } from '../field';
import { agreed, setField, type Subject } from '../subject';

const MIXED = 'Mixed';

export const name: Field<{ name: string }> = alone({
  paths: ['name'],
  control: ({ first, ids: [id] }) =>
    id &&
    control(TextField, {
      label: 'Name',
      value: first.name,
      placeholder: isIdOf('barriers', id) || isIdOf('conduits', id) ? 'Optional' : undefined,
      onchange: (typed: string) => session.type(renameElement(id, typed)),
    }),
});

function askToReplace(label: string, count: number, edit: Edit): Promise<void> {
  return dialogs.open(ConfirmDialog, {
    title: `Replace “${label}” in all ${count}?`,
    text: 'They have different texts. What you type will take the place of each.',
    action: 'Replace all',
    onconfirm: () => session.dispatch(edit),
  });
}

function textProps<K extends string>(
  subject: Subject<Record<K, string>>,
  key: K,
  label: string,
  example?: string,
): {
  label: string;
  value: string;
  placeholder: string | undefined;
  onchange: (typed: string) => boolean;
} {
  const { value = '', mixed } = agreed<Record<K, string>, string>(subject, (each) => each[key]);
  const edit = (typed: string): Edit => setField(subject, key, label, typed);
  function onchange(typed: string): boolean {
    if (mixed) void askToReplace(label, subject.values.length, edit(typed));
    else session.type(edit(typed));
    return !mixed;
  }
  return {
    label,
    value,
    placeholder: mixed ? MIXED : example && `e.g. ${example}`,
    onchange,
  };
}

/** A few words, in a box that grows if they are many. */
export function text<K extends string>(
  key: K,
  label: string,
  example?: string,
): Field<Record<K, string>> {
  return {
    paths: [key],
    summary: (value) => value[key] !== '' && label,
    control: (subject) =>
      control(TextArea, { ...textProps(subject, key, label, example), rows: 1 }),
  };
}

/** Markdown, with `[[links]]` to frames. */
export function prose<K extends string>(
  key: K,
  label: string,
  example?: string,
): Field<Record<K, string>> {
  return {
    ...text(key, label),
    control: (subject) => control(Prose, textProps(subject, key, label, example)),
  };
}

export function lines<K extends string>(key: K, label: string): Field<Record<K, string[]>> {
  return alone({
    paths: [key],
    summary: (value) => value[key].length > 0 && label,
    control: (subject) =>
      control(Lines, {
        label,
        value: subject.first[key],
        onchange: (typed: string[]) => session.type(setField(subject, key, label, typed)),
      }),
  });
}

export function flag<K extends string>(
  key: K,
  label: string,
  hint?: string,
): Field<Record<K, boolean>> {
  return {
    paths: [key],
    summary: (value) => value[key] && label,
    control(subject) {
      const { value = false, mixed } = agreed<Record<K, boolean>, boolean>(
        subject,
        (each) => each[key],
      );
      const onchange = (ticked: boolean): unknown =>
        session.dispatch(setField(subject, key, label, ticked));
      return control(Checkbox, { label, hint, value, mixed, onchange }, true);
    },
  };
}

interface Range {
  min?: number;
  max?: number;
}
export const LEVELS: Range = { min: 0, max: 10 };
export const STEPS: Range = { min: -10, max: 10 };

function numberProps<T extends Partial<Record<K, number>>, K extends keyof T & string>(
  subject: Subject<T>,
  key: K,
  label: string,
): {
  label: string;
  value: number | undefined;
  mixed: boolean;
  onchange(typed?: number): void;
  onrefuse(): void;
} {
  // The field's own type allows whatever its control lets through.
  const edit = (typed?: number): Edit => ({
    ...setField(subject, key, label, typed as T[K]),
    supersedes: true,
  });
  return {
    label,
    ...agreed<T, number | undefined>(subject, (each) => each[key]),
    onchange: (typed) => void session.dispatch(edit(typed)),
    onrefuse: () => session.takeBack(edit().mergeKey),
  };
}

/** A whole number that is always there. `usual` is the value not worth a mention. */
export function number<K extends string>(
  key: K,
  label: string,
  range: Range,
  usual?: number,
): Field<Record<K, number>> {
  return {
    paths: [key],
    summary: (value) => value[key] !== usual && `${label} ${value[key]}`,
    control(subject) {
      const props = numberProps(subject, key, label);
      return control(
        NumberField,
        { ...props, ...range, placeholder: props.mixed ? MIXED : '' },
        true,
      );
    },
  };
}

/** A whole number that may be left empty, to mean `empty`, or else what is inherited. */
export function optionalNumber<K extends string>(
  key: K,
  label: string,
  empty?: string,
  range: Range = {},
): Field<Partial<Record<K, number>>> {
  return {
    paths: [key],
    summary: (value) => value[key] !== undefined && `${label} ${value[key]}`,
    control(subject) {
      const props = numberProps(subject, key, label);
      const inherited = empty ? undefined : subject.inherited;
      const meaning = inherited
        ? [inherited.value, inherited.from].filter((word) => word !== undefined).join(', ')
        : 'Inherited';
      const placeholder = props.mixed ? MIXED : (empty ?? meaning);
      const clearing = { placeholder, inherited: inherited?.value, onclear: props.onchange };
      return control(NumberField, { ...props, ...range, ...clearing }, true);
    },
  };
}

export const level = optionalNumber('level', 'Level', undefined, LEVELS);

interface ChoiceOptions<V> {
  /** The value not worth a mention, where it is not the first. */
  usual?: V;
  look?: 'half' | 'wide' | 'buttons';
}

/** `labels` must name every value of the field, or the form does not compile. */
export function choice<K extends string, V extends string>(
  key: K,
  label: string,
  labels: Record<V, string>,
  { usual, look = 'half' }: ChoiceOptions<NoInfer<V>> = {},
): Field<Record<K, V>> {
  const options = optionsOf(labels);
  return {
    paths: [key],
    summary: (value) => value[key] !== (usual ?? options[0]?.value) && labels[value[key]],
    control(subject) {
      const { value } = agreed<Record<K, V>, V>(subject, (each) => each[key]);
      const onchange = (chosen: V): unknown =>
        session.dispatch(setField(subject, key, label, chosen));
      const props = { label, options, value, onchange };
      return look === 'buttons'
        ? control(Segmented, props)
        : control(Select, { ...props, placeholder: MIXED }, look === 'half');
    },
  };
}

export function optionalChoice<K extends string, V extends string>(
  key: K,
  label: string,
  none: string,
  labels: Record<V, string>,
): Field<Partial<Record<K, V>>> {
  const options = [{ value: null, label: none }, ...optionsOf(labels)];
  return {
    paths: [key],
    summary: (value) => optionsOf(labels).find((option) => option.value === value[key])?.label,
    control(subject) {
      const { value } = agreed(subject, (each): V | null => each[key] ?? null);
      const onchange = (chosen: V | null): unknown =>
        session.dispatch(setField(subject, key, label, chosen ?? undefined));
      return control(Select, { label, options, value, placeholder: MIXED, onchange });
    },
  };
}

/** Any number of ticks among fixed values. */
export function checks<K extends string, V extends string>(
  key: K,
  label: string,
  labels: Record<V, string>,
  hint?: string,
): Field<Record<K, V[]>> {
  return {
    paths: [key],
    summary: (value) => value[key].map((ticked) => labels[ticked]).join(', '),
    control(subject) {
      const boxes = optionsOf(labels).map((option) => {
        const { value = false, mixed } = agreed(subject, (each) =>
          each[key].includes(option.value),
        );
        const onchange = (ticked: boolean): unknown =>
          session.dispatch(
            subject.edit(`Change ${label.toLowerCase()}`, (draft) => {
              const others = draft[key].filter((each) => each !== option.value);
              draft[key] = ticked ? [...others, option.value] : others;
            }),
          );
        return { label: option.label, value, mixed, onchange };
      });
      return control(Checks, { label, hint, boxes });
    },
  };
}
