import { SLOT, type Plotline } from '../../catalogue/plot';
import type { Dice } from '../../dice/dice';
import { fingerprint } from '../../model/fingerprint';
import { isMortal } from './names';
import type { Context } from './rendering';
import { isScene, linesOfAnother } from './scene-lines';
import { STOCK } from './stock';
import type { Line } from './telling';

// The parts of a story that can be rolled again. A part gives as many lines each time, for the same
// places, and no line outside it depends on what it drew.

export const HOOKS = ['hook 1', 'hook 2', 'hook 3'];
export const TWIST = 'twist';

/** Draws rows that the story has not used, while there are any. */
export class Deck {
  readonly #drawn: Set<string>;

  constructor(
    readonly dice: Dice,
    drawn: Iterable<string> = [],
  ) {
    this.#drawn = new Set(drawn);
  }

  draw<T>(rows: readonly T[]): { row: T; card: string } {
    const all = rows.map((row) => ({ row, card: fingerprint(row) ?? '' }));
    const fresh = all.filter(({ card }) => !this.#drawn.has(card));
    const drawn = this.dice.pick(fresh.length > 0 ? fresh : all);
    this.#drawn.add(drawn.card);
    return drawn;
  }
}

type Drawn = Omit<Line, 'of'> & { card: string };

function drawLine(deck: Deck, to: string, field: Line['field'], rows: readonly string[]): Drawn {
  const { row, card } = deck.draw(rows);
  return { to, field, text: row, card };
}

/** The last hook may be one that suits any errand. */
function hookLines(part: string, plot: Plotline, { roles, facts }: Context, deck: Deck): Drawn[] {
  const fits = (hook: string): boolean =>
    [...hook.matchAll(SLOT)].every(([, slot = '']) => roles.has(slot) || facts.has(slot));
  const general = part === HOOKS.at(-1) ? STOCK.telling.hooks.filter(fits) : [];
  return [drawLine(deck, 'hooks chapter', 'text', [...plot.hooks, ...general])];
}

function twistLines({ twists, cluesAt: [first, second] }: Plotline, deck: Deck): Drawn[] {
  const { row: twist, card } = deck.draw(twists);
  const lines: Omit<Drawn, 'card'>[] = [
    { to: 'twist chapter', field: 'text', text: twist.truth },
    { to: first, field: 'notes', text: `**Clue:** ${twist.clues[0]}` },
    { to: second, field: 'notes', text: `**Clue:** ${twist.clues[1]}` },
    { to: 'wildcard', field: 'knows', text: twist.confession },
    { to: 'resolution chapter', field: 'text', text: twist.resolution },
    { to: 'aftermath chapter', field: 'text', text: twist.aftermath },
  ];
  return lines.map((line) => ({ ...line, card }));
}

function memberLines(role: string, plot: Plotline, deck: Deck): Drawn[] {
  const stock = isMortal(plot.cast[role]?.kind ?? 'npc') ? STOCK.people.mortal : STOCK.people.made;
  return [
    drawLine(deck, role, 'look', stock.looks),
    drawLine(deck, role, 'notes', stock.manners),
    role === 'opponent'
      ? drawLine(deck, role, 'notes', stock.tactics)
      : drawLine(deck, role, 'motive', stock.wishes),
  ];
}

export function linesOfPart(part: string, plot: Plotline, context: Context, deck: Deck): Line[] {
  if (isScene(part)) return linesOfAnother(part, context, (rows) => deck.draw(rows).row);
  const drawn = HOOKS.includes(part)
    ? hookLines(part, plot, context, deck)
    : part === TWIST
      ? twistLines(plot, deck)
      : memberLines(part, plot, deck);
  return drawn.map(({ card, ...line }, index) => ({ ...line, of: { part, index, card } }));
}
