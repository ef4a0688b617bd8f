import type { AtlasMap } from '../../model/map';
import { choice, number, oneOf, text } from '../field';
import { calculator, percent, signed, type Hand, type RulesetLine } from '../ruleset';
import {
  cardsToDraw,
  chanceOfBonus,
  chanceOfHolding,
  HAND_SIZE,
  parseCards,
  resolveCards,
  VAJRA_FOR_A_CARD,
  writeCard,
  type Attempt,
  type Card,
} from './cards';
import { actionTypeField, incursionOf, playerNames } from './fields';
import { pay, seated, store } from './party';
import { cardAt, deal, drawCards, flipCard, playCard, tableOf } from './table';

const ATTEMPT = {
  type: actionTypeField,
  difficulty: number('Difficulty', 8),
  denizenCard: number('Denizen’s card', 0, [0, 4]),
};

function resolutionLines(attempt: Attempt, cards: readonly Card[]): RulesetLine[] {
  const { bonus, difficulty, halved, denizenCard } = resolveCards(attempt, cards);
  return [
    { label: 'Cards add', text: signed(bonus) },
    {
      label: 'Difficulty',
      text: halved ? `${difficulty}, halved if the player narrates how` : `${difficulty}`,
    },
    ...(attempt.denizenCard > 0
      ? [{ label: 'Denizen’s card', text: denizenCard > 0 ? signed(denizenCard) : 'cancelled' }]
      : []),
  ];
}

export const cardStack = calculator(
  'Cards played',
  { cards: text('Cards, in order', 'Such as 3, 2, 0 Mind, 1'), ...ATTEMPT },
  (_, values) => {
    const cards = parseCards(values.cards);
    return cards.ok
      ? { lines: resolutionLines(values, cards.value) }
      : { lines: [], faults: { cards: cards.reason } };
  },
);

export const cardOdds = calculator(
  'Odds of a hand',
  { size: number('Cards', HAND_SIZE, [1, 10]), bonus: number('Bonus wanted', 8, [0, 40]) },
  (_, { size, bonus }) => ({
    lines: [
      { label: `Reaches ${signed(bonus)}`, text: percent(chanceOfBonus(size, bonus)) },
      { label: 'Holds a zero', text: percent(chanceOfHolding(size, ({ value }) => value === 0)) },
      {
        label: 'Holds a matching zero',
        text: percent(chanceOfHolding(size, ({ value, type }) => value === 0 && type === 'Hero')),
      },
    ],
  }),
);

function faceOf({ value, type, flipped }: Card): Hand['cards'][number] {
  return { face: `${value}`, caption: flipped ? 'flipped' : (type ?? '') };
}

/** A player's cards, each of which can be played. */
export function handOf(map: AtlasMap, seat: number): Hand['cards'] {
  const table = tableOf(map);
  return (table.hands[seat] ?? []).map((card) => ({
    ...faceOf(cardAt(card)),
    play: store(map, `Play ${writeCard(cardAt(card))}`, { table: playCard(table, card) }),
  }));
}

const DECK_FIELDS = {
  player: oneOf('Who acts', playerNames),
  grade: choice('Outcome', [
    ['Normal', 'Normal'],
    ['Amazing', 'Amazing'],
    ['Problematic', 'Problematic'],
    ['Failure', 'Failure'],
  ]),
  ...ATTEMPT,
};

export const deckOfVoid = calculator('Deck of Void', DECK_FIELDS, (map, values) => {
  const { party, date } = incursionOf(map);
  const { seat, player } = seated(map, values.player);
  if (!player) return { lines: [], faults: { player: 'Add the party first, to deal them cards.' } };

  const [table, seed] = [tableOf(map), `${map.title} ${date}`];
  const hand = table.hands[seat] ?? [];
  const played = table.played.map(({ card, flipped }) => ({ ...cardAt(card), flipped }));
  const draws = cardsToDraw(hand.length, values.grade);
  const { payer, owed } = pay(player, VAJRA_FOR_A_CARD);
  const dealt = table.shuffles > 0;
  const edits = [
    dealt && hand.length === 0 && store(map, 'Flip a card', { table: flipCard(table, seed) }),
    dealt &&
      store(map, `End attempt, draw ${draws}`, {
        table: drawCards({ ...table, played: [] }, seat, draws, seed),
      }),
    dealt &&
      hand.length < HAND_SIZE &&
      owed === 0 &&
      store(map, `Buy a card for ${VAJRA_FOR_A_CARD} vajra`, {
        table: drawCards(table, seat, 1, seed),
        party: party.with(seat, payer),
      }),
    store(map, 'Shuffle and deal', { table: deal(table, party.length, seed) }),
  ];
  const hands: Hand[] = party.map(({ name }, each) => ({
    label: name || 'Unnamed',
    cards: handOf(map, each),
  }));
  if (played.length > 0) hands.push({ label: 'Played', cards: played.map(faceOf) });
  return {
    hands,
    lines: played.length > 0 ? resolutionLines(values, played) : [],
    edits: edits.filter((edit) => edit !== false),
  };
});
