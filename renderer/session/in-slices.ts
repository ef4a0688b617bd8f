import type { Steps } from '../../shared/analysis/steps';

const AFTER_EDIT_MS = 200;
const SLICE_MS = 6;

/** Runs slices until the work is done, the first after `delay` or, with none, at once. */
function run<T>(steps: Steps<T>, done: (result: T) => void, delay?: number): () => void {
  let timer: number | undefined;
  const slice = (): void => {
    const end = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < end) step = steps.next();
    if (step.done) done(step.value);
    else timer = window.setTimeout(slice);
  };
  if (delay === undefined) slice();
  else timer = window.setTimeout(slice, delay);
  return () => clearTimeout(timer);
}

/**
 * Starts work once edits have paused, in slices short enough to leave typing and panning smooth.
 * Returns what cancels it, for an effect to hand back.
 */
export function inSlices<T>(steps: Steps<T>, done: (result: T) => void): () => void {
  return run(steps, done, AFTER_EDIT_MS);
}

/** For work that the GM is waiting on. If it fits one slice, it is done before this returns. */
export function inSlicesFromNow<T>(steps: Steps<T>, done: (result: T) => void): () => void {
  return run(steps, done);
}
