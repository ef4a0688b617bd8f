import { memoise } from '../base/memoise';
import { updateElements } from '../edits/update';
import type { NodeId } from '../model/ids';
import type { Conduit } from '../model/links';
import { conduitsAt, framesOf, nodesInOrder, verticesIn } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { entryFrames } from '../rules/entry-frames';
import { quoted } from '../rules/wording';
import { capitalised } from '../text/wording';
import type { Check } from './check';

export const nodesWithoutEntry = memoise((map: AtlasMap): ReadonlySet<NodeId> => {
  const entered = new Set(Array.from(entryFrames(map), (id) => map.frames[id]?.node));
  const lacking = nodesInOrder(map).filter(
    (node) =>
      !node.real && !node.sealed && !node.ancientLayer && !node.rumoured && !entered.has(node.id),
  );
  return new Set(lacking.map((node) => node.id));
});

/** It never advises what is already there, and says why that does not count. */
function adviceFor(map: AtlasMap, node: NodeId): string {
  const frames = framesOf(map, node).map(({ id }) => id);
  const conduits = frames.flatMap((id) => conduitsAt(map, id));
  const hasVertice = frames.some((id) => verticesIn(map, id).length > 0);
  const isSecret = ({ hidden, temporary, ends }: Conduit): boolean =>
    hidden || temporary || ends.some((end) => end.hidden);
  const reasons = [
    conduits.length > 0 &&
      (conduits.some(isSecret)
        ? 'A hidden or temporary conduit makes none.'
        : 'No conduit there lets anyone in.'),
    hasVertice && 'No vertice there lets anyone in.',
  ];
  const advice = [
    conduits.length === 0 && 'lead a conduit into it',
    !hasVertice && 'give it a vertice',
    'mark it sealed',
  ].filter((words) => words !== false);
  const last = advice.length > 1 ? `, or ${advice.pop()}` : ' if that is meant';
  return [...reasons.filter(Boolean), `${capitalised(advice.join(', '))}${last}.`].join(' ');
}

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
          ? `${quoted(map, id)} has no entry frame. ${adviceFor(map, id)}`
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
