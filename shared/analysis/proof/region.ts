import type { Effort } from './effort';
import type { Move, Puzzle, Token, Waived, Zone } from './puzzle';
import { countOf, IN_DOUBT, isConceivable, isFree, UNTAKEN, type Stock } from './stock';

/** All that a party can walk to and back from with nothing spent, and what it holds once it has. */
export interface Region {
  zones: Zone[];
  stock: Stock;
  /** In an order in which they can be fetched. */
  taken: { token: Token; zone: Zone }[];
  has(zone: Zone): boolean;
}

const AHEAD = 1;
const BEHIND = 2;
const BOTH = AHEAD | BEHIND;

/** Whether arriving would change what the party holds, in a way that it might not want or undo. */
export function isMomentous(move: Move, to: Zone, stock: Stock): boolean {
  if (move.grants && countOf(stock, move.grants) === UNTAKEN) return true;
  if (!to.wary) return false;
  return to.tokens.some((token) => {
    const count = countOf(stock, token);
    return token.shunned && (count === UNTAKEN || count === IN_DOUBT);
  });
}

/**
 * Fetching what lies in a region can only help, so the search never branches there. The zones that
 * lead back to the start, and those among them that it leads to, both grow with each key taken.
 */
export function regionAround(
  puzzle: Puzzle,
  start: Zone,
  before: Stock,
  waived: Waived,
  effort: Effort,
): Region {
  const stock = before.slice();
  const marks = new Uint8Array(puzzle.zones.length);
  const zones: Zone[] = [];
  const taken: Region['taken'] = [];
  const untried: Move[] = [];

  function mark(zone: Zone, side: number): void {
    const was = marks[zone.index] ?? 0;
    const now = was | side;
    if (now === was) return;
    marks[zone.index] = now;
    if (side & ~was & BEHIND) for (const move of zone.entrances) untried.push(move);
    if (now !== BOTH) return;
    zones.push(zone);
    for (const move of zone.exits) untried.push(move);
    for (const token of zone.tokens) {
      if (token.shunned || countOf(stock, token) !== UNTAKEN) continue;
      stock[token.index] = token.uses;
      taken.push({ token, zone });
      for (const move of token.moves) untried.push(move);
    }
  }

  mark(start, BOTH);
  for (const move of untried) {
    const [from, to] = [puzzle.zoneOf(move.from), puzzle.zoneOf(move.to)];
    if (from.circuit !== start.circuit || to.circuit !== start.circuit) continue;
    const [near, far] = [marks[from.index] ?? 0, marks[to.index] ?? 0];
    const leadsOn = near === BOTH && !(far & AHEAD);
    const leadsBack = far & BEHIND && !(near & BEHIND);
    if (!leadsOn && !leadsBack) continue;
    if (!isFree(move, stock, waived) || isMomentous(move, to, stock)) continue;
    if (leadsOn) mark(to, AHEAD);
    else mark(from, BEHIND);
  }
  effort.spend(untried.length + ((stock.length + marks.length) >> 5));
  return { zones, stock, taken, has: ({ index }) => marks[index] === BOTH };
}

/** Where a party could get, and what it could hold, if no key ever ran out or stood in its way. */
export function atBest(
  puzzle: Puzzle,
  start: Zone,
  before: Stock,
  waived: Waived,
  effort: Effort,
): Pick<Region, 'stock' | 'has'> {
  const stock = before.slice();
  const reached = new Uint8Array(puzzle.zones.length);
  const untried: Move[] = [];

  function take(token: Token): void {
    if (countOf(stock, token) !== UNTAKEN) return;
    stock[token.index] = token.uses;
    for (const move of token.moves) untried.push(move);
  }
  function reach(zone: Zone): void {
    reached[zone.index] = 1;
    for (const move of zone.exits) untried.push(move);
    zone.tokens.forEach(take);
  }

  reach(start);
  for (const move of untried) {
    const to = puzzle.zoneOf(move.to);
    if (!reached[puzzle.zoneOf(move.from).index] || (reached[to.index] && !move.grants)) continue;
    if (!isConceivable(move, stock, waived)) continue;
    if (move.grants) take(move.grants);
    if (!reached[to.index]) reach(to);
  }
  effort.spend(untried.length + ((stock.length + reached.length) >> 5));
  return { stock, has: ({ index }) => reached[index] === 1 };
}
