import { groupBy } from '../../base/group-by';
import type { Frame } from '../../model/places';
import { quoted, type Draft } from './draft';
import type { Places } from './places';

function isListedByNumber(frames: Frame[]): boolean {
  return [...groupBy(frames, ({ parent }) => [parent]).values()].every((siblings) =>
    siblings.every(({ number }, index) => number > (siblings[index - 1]?.number ?? 0)),
  );
}

/**
 * Makes frame numbers unique again after some were written: those come first, and a frame whose
 * number is taken gets a new one. Frames stay in the order of the text.
 */
export function settleNumbers({ map, report }: Draft, { places, numbered }: Places): void {
  const written = places.flatMap(({ frame, section }) =>
    frame ? { frame, line: section.line } : [],
  );
  for (const [nodeId, group] of groupBy(written, ({ frame }) => [frame.node])) {
    const frames = group.map(({ frame }) => frame);
    const holders = groupBy(frames, ({ number }) => [number]);
    let last = frames.reduce((most, { number }) => Math.max(most, number), 0);
    for (const { frame, line } of group) {
      const wanted = frame.number;
      const rivals = holders.get(wanted) ?? [];
      if ((rivals.find(({ id }) => numbered.has(id)) ?? frame) === frame) continue;
      frame.number = ++last;
      const message = `The number ${wanted} is taken, so ${quoted(frame.name)} is number ${last}.`;
      if (numbered.has(frame.id))
        report.push({ kind: 'guessed', cause: 'Numbers that were taken', line, message });
    }
    const node = nodeId && map.nodes[nodeId];
    if (node) node.lastFrameNumber = Math.max(node.lastFrameNumber, last);
    else map.lastLooseFrameNumber = Math.max(map.lastLooseFrameNumber, last);
    if (!isListedByNumber(frames)) frames.forEach((frame, index) => (frame.order = index + 1));
  }
}
