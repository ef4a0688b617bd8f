import type { Component } from 'svelte';
import type { AtlasMap } from '../../shared/model/map';
import { isReal } from '../../shared/model/real-world';
import type { Inherited, Subject } from './subject';

export interface Control {
  component: Component;
  props: object;
  /** Shares its row with a neighbour. */
  half: boolean;
}

/** One entry of a form. The files in `fields/` make them, and those in `forms/` list them. */
export interface Field<T> {
  /** The fields of the model that it edits, such as `lock.level`. */
  paths: string[];
  /** Says that it is set to something unusual, for a folded section to show. */
  summary?: (value: T, map: AtlasMap) => string | false | undefined;
  /** Undefined where it does not apply. */
  control: (subject: Subject<T>) => Control | undefined;
}

export interface Form<T> {
  usual: Field<T>[];
  /** Below the numbers that the rules work out. */
  more: Field<T>[];
}

export function control<P extends object>(
  component: Component<NoInfer<P>>,
  props: P,
  half = false,
): Control {
  // The signature has matched the props to the component; a form need not know them.
  return { component: component as Component, props, half };
}

export function summariesOf<T>(fields: readonly Field<T>[], value: T, map: AtlasMap): string[] {
  return fields.flatMap((field) => field.summary?.(value, map) || []);
}

/** Shows a field only where it matters. One that holds something always shows, so it can be cleared. */
export function when<T>(matters: (value: T) => unknown, field: Field<NoInfer<T>>): Field<T> {
  return {
    ...field,
    control: (subject) =>
      subject.values.some((value) => matters(value) || field.summary?.(value, subject.map))
        ? field.control(subject)
        : undefined,
  };
}

function isInTheReal({ map, ids }: Pick<Subject<unknown>, 'map' | 'ids'>): boolean {
  return ids.every((id) => isReal(map, id));
}

/** Leaves a field out in the real world, unless it holds something. */
export function inDatasphere<T>(field: Field<T>): Field<T> {
  return {
    ...field,
    control: (subject) => when<T>(() => !isInTheReal(subject), field).control(subject),
  };
}

/** One field in the datasphere, and another in the real world. */
export function byWorld<T>(usual: Field<T>, real: Field<NoInfer<T>>): Field<T> {
  return {
    paths: [...new Set([...usual.paths, ...real.paths])],
    summary: usual.summary,
    control: (subject) => (isInTheReal(subject) ? real : usual).control(subject),
  };
}

/** Leaves a field out while several things are selected. */
export function alone<T>(field: Field<T>): Field<T> {
  return {
    ...field,
    control: (subject) => (subject.values.length === 1 ? field.control(subject) : undefined),
  };
}

/** Says what the empty level, or other number, in a field stands for. */
export function inheriting<T>(
  inherit: (value: T, map: AtlasMap) => Inherited,
  field: Field<NoInfer<T>>,
): Field<T> {
  return {
    ...field,
    control(subject) {
      const inherited =
        subject.values.length === 1 ? inherit(subject.first, subject.map) : undefined;
      return field.control({ ...subject, inherited });
    },
  };
}
