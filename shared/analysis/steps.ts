import type { AtlasMap } from '../model/map';

/** Work that pauses now and then, so that the editor can fit it between keystrokes. */
export type Steps<T> = Generator<undefined, T, undefined>;

export function finish<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const BATCH = 500;

export function* forEachInSteps<T>(entries: Iterable<T>, visit: (entry: T) => void): Steps<void> {
  let visited = 0;
  for (const entry of entries) {
    visit(entry);
    if (++visited % BATCH === 0) yield;
  }
}

/** Does the work once for each frozen map. */
export function oncePerMap<T>(work: (map: AtlasMap) => Steps<T>): (map: AtlasMap) => Steps<T> {
  const results = new WeakMap<AtlasMap, { result: T }>();
  return function* (map) {
    const known = results.get(map) ?? { result: yield* work(map) };
    if (Object.isFrozen(map)) results.set(map, known);
    return known.result;
  };
}
