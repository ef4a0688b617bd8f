import TinyQueue from 'tinyqueue';
import type { Passage, Place } from './graph';

/** Compared by the first number, then by the second. Neither may be negative. */
export type Cost = readonly [number, number];

/** Undefined bars the passage. */
export type CostOf = (passage: Passage) => Cost | undefined;

interface Visit {
  place: Place;
  cost: Cost;
  way?: { passage: Passage; before: Visit };
}

function compare(a: Cost, b: Cost): number {
  return a[0] - b[0] || a[1] - b[1];
}

function passagesTo(visit: Visit): Passage[] {
  const passages: Passage[] = [];
  for (let way = visit.way; way; way = way.before.way) passages.push(way.passage);
  return passages.reverse();
}

/** The cheapest chain of passages between two places, if there is one. */
export function cheapestWay(from: Place, to: Place, costOf: CostOf): Passage[] | undefined {
  const start: Visit = { place: from, cost: [0, 0] };
  const best = new Map([[from, start]]);
  const queue = new TinyQueue([start], (a, b) => compare(a.cost, b.cost));
  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    if (best.get(visit.place) !== visit) continue;
    if (visit.place === to) return passagesTo(visit);
    for (const passage of visit.place.exits) {
      const step = costOf(passage);
      if (!step) continue;
      const cost: Cost = [visit.cost[0] + step[0], visit.cost[1] + step[1]];
      const known = best.get(passage.to);
      if (known && compare(known.cost, cost) <= 0) continue;
      const next: Visit = { place: passage.to, cost, way: { passage, before: visit } };
      best.set(passage.to, next);
      queue.push(next);
    }
  }
  return undefined;
}
