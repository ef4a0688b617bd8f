import type { Steps } from '../steps';
import type { Effort } from './effort';

/**
 * Of things that are enough together, some from which none can be spared, unless the effort runs out.
 * It tries to do without the earlier ones first, and without many at a time.
 */
export function* fewest<T>(
  things: readonly T[],
  suffice: (kept: ReadonlySet<T>) => Steps<boolean>,
  effort: Effort,
): Steps<Set<T>> {
  const kept = new Set(things);
  function* spare(some: readonly T[]): Steps<void> {
    if (some.length === 0 || effort.isSpent) return;
    for (const thing of some) kept.delete(thing);
    if (yield* suffice(kept)) return;
    for (const thing of some) kept.add(thing);
    if (some.length === 1) return;
    const half = some.length >> 1;
    yield* spare(some.slice(0, half));
    yield* spare(some.slice(half));
  }
  yield* spare(things);
  return new Set(things.filter((thing) => kept.has(thing)));
}
