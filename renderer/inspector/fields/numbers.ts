import type { Edit } from '../../../shared/edits/edit';
import { session } from '../../session/session.svelte';
import NumberField from '../../ui/NumberField.svelte';
import { control, type Field } from '../field';
import { agreed, MIXED, setField, type Subject } from '../subject';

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
