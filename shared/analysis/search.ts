import TinyQueue from 'tinyqueue';
import type { Passage, Place } from './graph';

/** Compared by the first number, then by the second. Neither may be negative. */
export type Cost = readonly [number, number];

/** Undefined bars the passage. */
export type CostOf = (passage: Passage) => Cost | undefined;

/** One place, or any of several. */
export type Goal = Place | Set<Place>;

interface Visit {
  place: Place;
  cost: Cost;
  /** Ways in the real world cost no actions, so the fewest of them settles a tie. */
  walked: number;
  way?: { passage: Passage; before: Visit };
}

function compare(a: Visit, b: Visit): number {
  return a.cost[0] - b.cost[0] || a.cost[1] - b.cost[1] || a.walked - b.walked;
}

function passagesTo(visit: Visit): Passage[] {
  const passages: Passage[] = [];
  for (let way = visit.way; way; way = way.before.way) passages.push(way.passage);
  return passages.reverse();
}

/** The cheapest chain of passages between two places, if there is one. */
export function cheapestWay(from: Place, to: Goal, costOf: CostOf): Passage[] | undefined {
  const start: Visit = { place: from, cost: [0, 0], walked: 0 };
  const best = new Map([[from, start]]);
  const queue = new TinyQueue([start], compare);
  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    if (best.get(visit.place) !== visit) continue;
    if (to instanceof Set ? to.has(visit.place) : visit.place === to) return passagesTo(visit);
    for (const passage of visit.place.exits) {
      const step = costOf(passage);
      if (!step) continue;
      const cost: Cost = [visit.cost[0] + step[0], visit.cost[1] + step[1]];
      const known = best.get(passage.to);
      const walked = visit.walked + Number(passage.way.real);
      const next: Visit = { place: passage.to, cost, walked, way: { passage, before: visit } };
      if (known && compare(known, next) <= 0) continue;
      best.set(passage.to, next);
      queue.push(next);
    }
  }
  return undefined;
}
