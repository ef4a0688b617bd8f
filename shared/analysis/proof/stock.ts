import type { Place } from '../graph';
import type { Demand, LockDemand, Move, Puzzle, Token, Waived } from './puzzle';

/** By a token's index: how many uses of it the party holds, or one of the marks below. */
export type Stock = Int32Array;

export const UNTAKEN = -1;
/** Spent, or never to be had. */
export const GONE = 0;
/** It may or may not be held, so no move that asks either can be counted on. */
export const IN_DOUBT = -2;

export function countOf(stock: Stock, { index }: Token): number {
  return stock[index] ?? GONE;
}

/** The same for stocks that are the same. It lists only what has been taken, which is usually little. */
export function nameOfStock(stock: Stock): string {
  let name = '';
  for (let index = 0; index < stock.length; index++) {
    if (stock[index] !== UNTAKEN) name += `${index} ${stock[index]},`;
  }
  return name;
}

export function startingStock({ tokens }: Puzzle): Stock {
  return new Int32Array(tokens.map(({ brought, uses }) => (brought ? uses : UNTAKEN)));
}

export function withCounts(
  stock: Stock,
  tokens: Iterable<Token>,
  count: (token: Token) => number,
): Stock {
  const changed = stock.slice();
  for (const token of tokens) changed[token.index] = count(token);
  return changed;
}

export function without(stock: Stock, tokens: Iterable<Token>): Stock {
  return withCounts(stock, tokens, () => GONE);
}

export function holding(stock: Stock, tokens: Iterable<Token>): Stock {
  return withCounts(stock, tokens, ({ uses }) => uses);
}

function lacks(stock: Stock, token: Token): boolean {
  const count = countOf(stock, token);
  return count === UNTAKEN || count === GONE;
}

function isMet(demand: Demand, stock: Stock, mayBeSpent: boolean): boolean {
  switch (demand.kind) {
    case 'lock':
      return (
        demand.needs?.every((keys) =>
          keys.some((key) => countOf(stock, key) > 0 && (mayBeSpent || !key.spendable)),
        ) ?? false
      );
    case 'holds':
      return countOf(stock, demand.token) > 0;
    case 'lacks':
      return lacks(stock, demand.token);
    default:
      return false;
  }
}

/** Whether a move can be made with nothing spent. */
export function isFree({ demands }: Move, stock: Stock, waived: Waived): boolean {
  for (const demand of demands) {
    if (!isMet(demand, stock, false) && !waived.has(demand)) return false;
  }
  return true;
}

/** Whether a move might be made, now or later, if no key ran out and none stood in the way. */
export function isConceivable({ demands }: Move, stock: Stock, waived: Waived): boolean {
  for (const demand of demands) {
    if (demand.kind !== 'lacks' && !isMet(demand, stock, true) && !waived.has(demand)) return false;
  }
  return true;
}

/** One way of meeting all that a move demands. */
export interface Payment {
  /** The keys put to each lock that is not bypassed. */
  opened: readonly { lock: LockDemand; keys: readonly Token[] }[];
  bypassed: readonly LockDemand[];
  spent: readonly Token[];
}

const NOTHING: readonly Payment[] = [{ opened: [], bypassed: [], spent: [] }];

/** More ways than this to choose keys for one move, and the search gives up rather than list them. */
const MOST_PAYMENTS = 500;

/** The sets of held keys that open a lock. A key that lasts spares any that it does no good to spend. */
function keyChoices(needs: Token[][], isHeld: (key: Token) => boolean): Token[][] {
  let choices: Token[][] = [[]];
  for (const keys of needs) {
    const held = keys.filter(isHeld);
    const lasting = held.find(({ spendable }) => !spendable);
    const worthTrying = lasting
      ? [lasting, ...held.filter(({ spendable, shunned }) => spendable && shunned)]
      : held;
    choices = choices.flatMap((chosen) =>
      worthTrying.map((key) => (chosen.includes(key) ? chosen : [...chosen, key])),
    );
    if (choices.length > MOST_PAYMENTS) break;
  }
  return choices;
}

function extended(paid: Payment, demand: Demand, stock: Stock, waived: Waived): Payment[] {
  const isHeld = (token: Token): boolean =>
    countOf(stock, token) > paid.spent.filter((each) => each === token).length;
  if (demand.kind !== 'lock') {
    const passes =
      waived.has(demand) ||
      (demand.kind === 'holds' && isHeld(demand.token)) ||
      (demand.kind === 'lacks' &&
        !isHeld(demand.token) &&
        countOf(stock, demand.token) !== IN_DOUBT);
    return passes ? [paid] : [];
  }
  const byKeys = (demand.needs ? keyChoices(demand.needs, isHeld) : []).map((keys) => ({
    ...paid,
    opened: [...paid.opened, { lock: demand, keys }],
    spent: [...paid.spent, ...keys.filter(({ spendable }) => spendable)],
  }));
  const costsNothing = ({ spent }: Payment): boolean => spent.length === paid.spent.length;
  const isSettled = byKeys.length > MOST_PAYMENTS || byKeys.some(costsNothing);
  if (isSettled || !waived.has(demand)) return byKeys;
  const ridding = byKeys.filter(({ spent }) => spent.some(({ shunned }) => shunned));
  return [{ ...paid, bypassed: [...paid.bypassed, demand] }, ...ridding];
}

/** Each way of making a move that is worth trying, one that spends nothing first. Absent if too many. */
export function paymentsFor(
  { demands }: Move,
  stock: Stock,
  waived: Waived,
): readonly Payment[] | undefined {
  let payments = NOTHING;
  for (const demand of demands) {
    payments = payments.flatMap((paid) => extended(paid, demand, stock, waived));
    if (payments.length > MOST_PAYMENTS) return undefined;
  }
  return payments;
}

/** The same stock, if there is nothing to take. */
export function takingAt(puzzle: Puzzle, stock: Stock, place: Place): Stock {
  const isUntaken = (token: Token): boolean => countOf(stock, token) === UNTAKEN;
  const lying = puzzle.tokensAt(place);
  return lying.some(isUntaken) ? holding(stock, lying.filter(isUntaken)) : stock;
}

/** What the party holds on arriving. The same stock, if nothing has changed. */
export function stockAfter(puzzle: Puzzle, stock: Stock, move: Move, { spent }: Payment): Stock {
  let after = spent.length > 0 ? stock.slice() : stock;
  for (const token of spent) after[token.index] = countOf(after, token) - 1;
  if (move.grants && countOf(after, move.grants) === UNTAKEN) after = holding(after, [move.grants]);
  return takingAt(puzzle, after, move.to);
}
