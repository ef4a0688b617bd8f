import { fail, ok, type Result } from '../../base/result';

export const ACTION_TYPES = ['Hero', 'Scoundrel', 'Villain', 'Mind', 'Body', 'Hands'] as const;
export type ActionType = (typeof ACTION_TYPES)[number];

export interface Card {
  value: number;
  /** Absent on a card typed in without one. */
  type?: ActionType | undefined;
  /** Turned up from the deck by a player with no hand. */
  flipped?: boolean;
}

/** The source gives the totals. Sharing them evenly among the action types is our default. */
const VALUES_OF_EACH_TYPE = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0, 0];

export const DECK: readonly Card[] = ACTION_TYPES.flatMap((type) =>
  VALUES_OF_EACH_TYPE.map((value) => ({ value, type })),
);

export const HAND_SIZE = 5;
const DRAWS = { Amazing: 3, Normal: 2, Problematic: 1, Failure: 0 } as const;
export type Grade = keyof typeof DRAWS;
export const VAJRA_FOR_A_CARD = 2;

export function cardsToDraw(inHand: number, grade: Grade): number {
  return Math.max(0, Math.min(DRAWS[grade], HAND_SIZE - inHand));
}

export function writeCard({ value, type }: Card): string {
  return type ? `${value} ${type}` : `${value}`;
}

/** Reads `3, 2, 0 Mind, 1`. */
export function parseCards(typed: string): Result<Card[]> {
  const cards: Card[] = [];
  for (const word of typed.match(/\d+|\p{L}+/gu) ?? []) {
    const type = ACTION_TYPES.find((each) => each.toLowerCase() === word.toLowerCase());
    const last = cards.at(-1);
    if (/^[0-4]$/.test(word)) cards.push({ value: Number(word) });
    else if (type && last && !last.type) last.type = type;
    else
      return fail(
        `“${word}” is no card. Write values from 0 to 4, each followed by its type if it matters: 3, 0 Mind.`,
      );
  }
  return ok(cards);
}

export interface Attempt {
  difficulty: number;
  type: ActionType | '';
  /** The one card that the Storyteller plays for a Denizen. */
  denizenCard: number;
}

export interface Resolution {
  bonus: number;
  difficulty: number;
  halved: boolean;
  denizenCard: number;
}

/** A zero cancels the cards before it, and halves the Difficulty once if its type matches. */
export function resolveCards(attempt: Attempt, cards: readonly Card[]): Resolution {
  const result = {
    bonus: 0,
    difficulty: attempt.difficulty,
    halved: false,
    denizenCard: attempt.denizenCard,
  };
  for (const { value, type, flipped } of cards) {
    result.bonus += value;
    if (value > 0 || flipped) continue;
    result.bonus = result.denizenCard = 0;
    if (type !== attempt.type) continue;
    result.difficulty = Math.ceil(attempt.difficulty / 2);
    result.halved = true;
  }
  return result;
}

/** How many hands of a size, from these cards, add up to each total. */
function handsByTotal(cards: readonly Card[], size: number): number[] {
  const ways = Array.from({ length: size + 1 }, (_, held) =>
    Array.from({ length: 4 * size + 1 }, (_, total): number => (held + total === 0 ? 1 : 0)),
  );
  for (const { value } of cards) {
    for (let held = size; held > 0; held--) {
      ways[held] = (ways[held] ?? []).map(
        (count, total) => count + (ways[held - 1]?.[total - value] ?? 0),
      );
    }
  }
  return ways[size] ?? [];
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

/** Counted over every possible hand from a full deck. */
export function chanceOfBonus(size: number, bonus: number): number {
  const hands = handsByTotal(DECK, size);
  return sum(hands.slice(bonus)) / sum(hands);
}

export function chanceOfHolding(size: number, isWanted: (card: Card) => boolean): number {
  const others = DECK.filter((card) => !isWanted(card));
  return 1 - sum(handsByTotal(others, size)) / sum(handsByTotal(DECK, size));
}
