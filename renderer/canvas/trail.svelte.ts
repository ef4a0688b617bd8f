import type { Step } from '../../shared/edits/directions';

/** Where the keyboard last went, so that a key pressed on a frame can mean the link behind it. */
class Trail {
  step: Step | undefined = $state.raw();
}

export const trail = new Trail();
