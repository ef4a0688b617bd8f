/** A whole earlier or later state. States share what they have in common, so each costs little. */
export interface Step<T> {
  label: string;
  state: T;
}

export interface History<T> {
  past: readonly Step<T>[];
  future: readonly Step<T>[];
}

const MAX_UNDO_STEPS = 500;

export const NO_HISTORY: History<never> = { past: [], future: [] };

export function remember<T>(history: History<T>, label: string, state: T): History<T> {
  return { past: [...history.past.slice(1 - MAX_UNDO_STEPS), { label, state }], future: [] };
}

export interface Travelled<T> extends Step<T> {
  history: History<T>;
}

export function undo<T>({ past, future }: History<T>, present: T): Travelled<T> | undefined {
  const step = past.at(-1);
  return (
    step && {
      ...step,
      history: {
        past: past.slice(0, -1),
        future: [...future, { label: step.label, state: present }],
      },
    }
  );
}

export function redo<T>({ past, future }: History<T>, present: T): Travelled<T> | undefined {
  const step = future.at(-1);
  return (
    step && {
      ...step,
      history: {
        past: [...past, { label: step.label, state: present }],
        future: future.slice(0, -1),
      },
    }
  );
}
