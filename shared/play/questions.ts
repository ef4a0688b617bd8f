export interface Choice {
  id: string | number;
  name: string;
}

/** What an action needs to know from the GM, with the answer that it went on with. */
export type Question = { label: string } & (
  | { kind: 'choice'; options: readonly Choice[]; value: Choice['id'] }
  | { kind: 'number'; value: number; min: number; max: number }
  | { kind: 'flag'; value: boolean }
  | { kind: 'text'; value: string }
  | { kind: 'die'; sides: number; face: number | undefined; besideTick?: boolean }
  | {
      kind: 'check';
      base: number;
      easing: number;
      effort: number;
      mostEffort: number;
      difficulty: number;
      face: number | undefined;
    }
);

/** By the label of the question. */
export type Answers = Readonly<Record<string, string | number | boolean | undefined>>;

export const MAX_EASING = 12;

/** The label under which a check's steps of easing are answered. */
export function easingLabel(check: string): string {
  return `${check}, eased`;
}

export function effortLabel(check: string): string {
  return `${check}, Effort`;
}
