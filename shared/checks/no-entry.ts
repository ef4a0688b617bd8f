import { memoise } from '../base/memoise';
import { updateElements } from '../edits/update';
import type { NodeId } from '../model/ids';
import { framesOf, nodesInOrder } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { entryFrames } from '../rules/entry-frames';
import { quoted } from '../rules/wording';
import type { Check } from './check';

export const nodesWithoutEntry = memoise((map: AtlasMap): ReadonlySet<NodeId> => {
  const entered = new Set(Array.from(entryFrames(map), (id) => map.frames[id]?.node));
  const lacking = nodesInOrder(map).filter(
    (node) =>
      !node.real && !node.sealed && !node.ancientLayer && !node.rumoured && !entered.has(node.id),
  );
  return new Set(lacking.map((node) => node.id));
});

export const noEntry: Check = {
  id: 'no-entry',
  severity: 'warning',
  title: 'No entry frame',

  *find(map, analysis) {
    const wholeMap = nodesInOrder(map).length === 1 && analysis.graph.origin.exits.length === 0;
    for (const id of nodesWithoutEntry(map)) {
      const first = framesOf(map, id).find((frame) => analysis.graph.placeOf.has(frame.id));
      yield {
        message: first
          ? `${quoted(map, id)} has no entry frame. Lead a conduit into it, give it a vertice, or mark it sealed.`
          : `${quoted(map, id)} has no frames yet, and so no entry frame.`,
        subjects: [id],
        fix:
          first &&
          updateElements([first.id], `Mark ${quoted(map, first.id)} as an entry`, (frame) => {
            frame.entry = true;
          }),
        followsFrom: wholeMap ? { rule: 'no-way-in' } : undefined,
      };
    }
  },
};
