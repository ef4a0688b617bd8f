import type { Analysis } from '../analysis/analysis';
import type { Passage } from '../analysis/graph';
import type { Gate, LockOwner } from '../rules/gates';

export interface LockSite {
  passage: Passage;
  gate: Gate;
}

/** Each lock that `matters`, once, from the side where travellers first come up against it. */
export function* lockSites(
  { unlocking, graph, reached }: Analysis,
  matters: (gate: Gate) => boolean,
): Generator<LockSite> {
  const sites = unlocking.met.filter(({ gate }) => matters(gate));
  for (const place of graph.places) {
    if (reached.has(place)) continue;
    for (const passage of place.exits) {
      if (passage.gate && matters(passage.gate)) sites.push({ passage, gate: passage.gate });
    }
  }
  const seen = new Set<LockOwner>();
  for (const site of sites) {
    if (seen.has(site.gate.owner)) continue;
    seen.add(site.gate.owner);
    yield site;
  }
}
