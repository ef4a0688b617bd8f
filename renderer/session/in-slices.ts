import type { Steps } from '../../shared/analysis/steps';

const AFTER_EDIT_MS = 200;
const SLICE_MS = 6;

/**
 * Starts work once edits have paused, in slices short enough to leave typing and panning smooth.
 * Returns what cancels it, for an effect to hand back.
 */
export function inSlices<T>(steps: Steps<T>, done: (result: T) => void): () => void {
  const slice = (): void => {
    const end = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < end) step = steps.next();
    if (step.done) done(step.value);
    else timer = window.setTimeout(slice);
  };
  let timer = window.setTimeout(slice, AFTER_EDIT_MS);
  return () => clearTimeout(timer);
}
