import { memoise } from '../../base/memoise';
import {
  spendsShunned,
  tokensAskedBy,
  type Move,
  type Puzzle,
  type Token,
  type Zone,
} from './puzzle';

/**
 * The zones that no party need enter: dead ends with nothing in them but keys to other dead ends.
 * Leaving them out keeps a hall of optional vaults from multiplying the orders of play.
 */
export const deadEndsOf = memoise(({ zones, zoneOf, graph }: Puzzle): ReadonlySet<Zone> => {
  const dead = new Set<Zone>();
  const isLive = ({ from, to }: Move): boolean => !dead.has(zoneOf(from)) && !dead.has(zoneOf(to));
  const matters = (token: Token): boolean =>
    token.kind === 'goal' || token.kind === 'inside' || token.shunned || token.moves.some(isLive);

  const unsure = new Set(zones);
  for (const zone of unsure) {
    unsure.delete(zone);
    if (dead.has(zone) || zone === zoneOf(graph.origin) || zone === zoneOf(graph.outside)) continue;
    const moves = [...zone.exits, ...zone.entrances].filter(isLive);
    const touched = new Set(moves.flatMap(({ from, to }) => [zoneOf(from), zoneOf(to)]));
    if (touched.size > 2 || zone.tokens.some(matters)) continue;
    if (moves.some((move) => move.grants || spendsShunned(move))) continue;
    dead.add(zone);
    for (const other of touched) unsure.add(other);
    for (const token of moves.flatMap(({ demands }) => demands.flatMap(tokensAskedBy))) {
      for (const place of token.places) unsure.add(zoneOf(place));
    }
  }
  return dead;
});
