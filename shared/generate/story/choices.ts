import type { Dice } from '../../dice/dice';

const INNERMOST = /\[([^[\]|]*\|[^[\]]*)\]/g;

/** Settles each `[this|that]`, also where they are nested. */
export function settle(template: string, dice: Dice): string {
  const settled = template.replace(INNERMOST, (_, choices: string) =>
    dice.pick(choices.split('|')),
  );
  return settled === template ? settled : settle(settled, dice);
}
