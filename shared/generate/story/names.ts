import type { Dice } from '../../dice/dice';
import type { Occupant } from '../../model/contents';
import type { Setting } from '../setting';
import type { Workshop } from '../workshop';
import { settle } from './choices';
import { STOCK } from './stock';

// The tables' name words must stay as they are for old seeds, so stories have these.

const { names } = STOCK;
const THEME_WORDS: Record<string, string[] | undefined> = names.themes;

/** How often a name is tried as it is before a coinage tells it apart. */
const PLAIN_TRIES = 8;

/** No two in a short story begin alike, so that the table can tell them apart. */
function coinage(shop: Workshop, dice: Dice): string {
  return shop.deal(dice, names.starts) + shop.deal(dice, names.ends);
}

/** A name that nothing else on the map has. */
export function nameLike(shop: Workshop, dice: Dice, propose: string | (() => string)): string {
  return shop.uniqueName((tries) => {
    const name = typeof propose === 'string' ? settle(propose, dice) : propose();
    return tries < PLAIN_TRIES ? name : `${name} of ${coinage(shop, dice)}`;
  });
}

function wordFor(shop: Workshop, { theme }: Setting, dice: Dice): string {
  return shop.deal(dice, [...(THEME_WORDS[theme.id] ?? []), ...names.materials]);
}

export function nameStoryFrame(shop: Workshop, setting: Setting, dice: Dice): string {
  return nameLike(
    shop,
    dice,
    () => `${wordFor(shop, setting, dice)} ${shop.deal(dice, names.frames)}`,
  );
}

export function nameStoryNode(shop: Workshop, setting: Setting, dice: Dice): string {
  return nameLike(shop, dice, () => {
    const [word, noun] = [wordFor(shop, setting, dice), shop.deal(dice, names.nodes)];
    return dice.chance(0.6) ? `The ${word} ${noun}` : `${coinage(shop, dice)} ${noun}`;
  });
}

export function isMortal(kind: Occupant['kind']): boolean {
  return kind === 'npc' || kind === 'ghost';
}

export function nameBeing(shop: Workshop, kind: Occupant['kind'], dice: Dice): string {
  return nameLike(shop, dice, () =>
    isMortal(kind)
      ? coinage(shop, dice)
      : `${shop.deal(dice, names.daemons)} ${shop.deal(dice, names.numbers)}`,
  );
}

export function nameTown(shop: Workshop, dice: Dice): string {
  return nameLike(shop, dice, () => `${coinage(shop, dice)} ${dice.pick(names.towns)}`);
}
