import type { Recorder } from '../dice/recorder';
import type { Made } from '../model/fingerprint';
import { originOf } from './held';

/** One thing about a node, frame or conduit that can be rolled, pinned and re-rolled on its own. */
export interface Aspect<E, Job> {
  /** The field that it fills, where there is one, and the `field` of its rolls. */
  id: string;
  label: string;
  /** The aspects that are rolled again with it, because they are written from it. */
  leads?: string[];
  /** Gives the fields to set. Things that it puts in a frame it makes itself. */
  roll(element: E, job: Job, dice: Recorder): Partial<E>;
}

/** Rolls aspects in order, sparing what is `held`, and gives the fields that it wrote. */
export function rollAspects<E extends Made, Job>(
  element: E,
  aspects: readonly Aspect<E, Job>[],
  job: Job,
  dice: Recorder,
  held: ReadonlySet<string> = new Set(),
): string[] {
  const origin = originOf(element, dice.seed);
  const free = aspects.filter(({ id }) => !held.has(id));
  const written: string[] = [];
  for (const aspect of free) {
    const fields = Object.entries(aspect.roll(element, job, dice));
    for (const [field, value] of fields.filter(([each]) => !held.has(each))) {
      if (value === undefined) Reflect.deleteProperty(element, field);
      else Object.assign(element, { [field]: value });
      written.push(field);
    }
  }
  const isFresh = ({ field }: { field: string }): boolean => free.some(({ id }) => id === field);
  origin.rolls = [...origin.rolls.filter((roll) => !isFresh(roll)), ...dice.rolls.filter(isFresh)];
  return written;
}

/** With no id, all of them. Otherwise that one, and those that it leads. */
export function aspectsFrom<A extends { id: string; leads?: string[] }>(
  aspects: readonly A[],
  id: string | undefined,
): A[] {
  const leads = aspects.find((aspect) => aspect.id === id)?.leads ?? [];
  return aspects.filter((aspect) => !id || aspect.id === id || leads.includes(aspect.id));
}

/** Ties a thing to the roll that made it, so that the next such roll can replace it. */
export function refOf(holder: Made, aspect: string): string {
  return `${holder.origin?.ref}/${aspect}`;
}
