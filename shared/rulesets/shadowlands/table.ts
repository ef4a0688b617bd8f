import { z } from 'zod';
import { seededDice } from '../../dice/dice';
import type { AtlasMap } from '../../model/map';
import { DECK, HAND_SIZE, type Card } from './cards';
import { ID } from './fields';

const cardIndex = z
  .int()
  .min(0)
  .max(DECK.length - 1);

const tableSchema = z.object({
  /** Counts up with each shuffle, and seeds the next. */
  shuffles: z.int(),
  pile: z.array(cardIndex),
  /** One for each player, in the party's order. */
  hands: z.array(z.array(cardIndex)),
  played: z.array(z.object({ card: cardIndex, flipped: z.boolean() })),
});

/** Where the cards of the Deck of Void are. A card in none of these places is discarded. */
export type Table = z.output<typeof tableSchema>;

export function tableOf(map: AtlasMap): Table {
  return tableSchema
    .catch({ shuffles: 0, pile: [], hands: [], played: [] })
    .parse(map.rulesets[ID]?.table);
}

export function cardAt(index: number): Card {
  return DECK[index] ?? { value: 0 };
}

/** Takes the top card. An empty pile is first made again from the discards. */
function takeCard(table: Table, seed: string): [number | undefined, Table] {
  let { pile, shuffles } = table;
  if (pile.length === 0) {
    const out = new Set([...table.hands.flat(), ...table.played.map(({ card }) => card)]);
    pile = seededDice(`${seed} ${++shuffles}`).shuffle(
      [...DECK.keys()].filter((card) => !out.has(card)),
    );
  }
  return [pile[0], { ...table, shuffles, pile: pile.slice(1) }];
}

export function drawCards(table: Table, player: number, count: number, seed: string): Table {
  const hand = table.hands[player] ?? [];
  if (count === 0 || hand.length >= HAND_SIZE) return table;
  const [card, after] = takeCard(table, seed);
  if (card === undefined) return after;
  const hands = Array.from(
    { length: Math.max(after.hands.length, player + 1) },
    (_, each) => after.hands[each] ?? [],
  );
  return drawCards(
    { ...after, hands: hands.with(player, [...hand, card]) },
    player,
    count - 1,
    seed,
  );
}

export function deal({ shuffles }: Table, players: number, seed: string): Table {
  let table: Table = { shuffles, pile: [], hands: [], played: [] };
  for (let player = 0; player < players; player++)
    table = drawCards(table, player, HAND_SIZE, seed);
  return table;
}

export function playCard(table: Table, card: number): Table {
  const hands = table.hands.map((hand) => hand.filter((other) => other !== card));
  return { ...table, hands, played: [...table.played, { card, flipped: false }] };
}

export function flipCard(table: Table, seed: string): Table {
  const [card, after] = takeCard(table, seed);
  return card === undefined
    ? after
    : { ...after, played: [...after.played, { card, flipped: true }] };
}
