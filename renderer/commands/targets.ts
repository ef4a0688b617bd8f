import { fail, ok, type Result } from '../../shared/base/result';
import {
  idsOf,
  type Collection,
  type ElementId,
  type FrameId,
  type IdOf,
} from '../../shared/model/ids';
import { session } from '../session/session.svelte';

export function selected<C extends Collection>(collection: C): IdOf<C>[] {
  return idsOf(collection, session.selection);
}

/** What is selected, if that is exactly one thing. */
export function selectedAlone(): ElementId | undefined {
  return session.selection.length === 1 ? session.selection[0] : undefined;
}

export function oneSelected<C extends Collection>(
  collection: C,
  otherwise: string,
): Result<IdOf<C>> {
  const [only] = selected(collection);
  return only && selectedAlone() ? ok(only) : fail(otherwise);
}

export function twoFrames(otherwise: string): Result<[FrameId, FrameId]> {
  const [from, to, third] = selected('frames');
  return from && to && !third ? ok([from, to]) : fail(otherwise);
}

export function some<T>(things: readonly T[], otherwise: string): Result<readonly T[]> {
  return things.length > 0 ? ok(things) : fail(otherwise);
}

export function onlyIf(condition: unknown, otherwise: string): Result<undefined> {
  return condition ? ok(undefined) : fail(otherwise);
}
