import { isIdOf, type FrameId } from '../../model/ids';
import { framesOf, datasphereNodes } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import type { Frame } from '../../model/places';
import { frameOf, isReal } from '../../model/real-world';
import { isEntryFrame } from '../../rules/entry-frames';
import { isOpen } from '../../rules/ways/way';
import { waysFrom } from '../../rules/ways/ways';

/** Where a vertice lets travellers in, or else the first entry frame, or the first frame. */
function startOf(map: AtlasMap): Frame | undefined {
  const frames = [...datasphereNodes(map).map(({ id }) => id), undefined].flatMap((node) =>
    framesOf(map, node),
  );
  const arrivals = Object.values(map.vertices)
    .filter(({ direction, rumoured }) => direction !== 'out' && !rumoured)
    .map((vertice) => frameOf(map, vertice));
  return (
    frames.find(({ id }) => arrivals.includes(id)) ??
    frames.find(({ entry }) => entry) ??
    frames.find(({ id }) => isEntryFrame(map, id)) ??
    frames[0]
  );
}

/** The frames that a party can reach, nearest first and the GM's goal last. Hidden ones are passed over. */
export function framesOnTheWay(map: AtlasMap): Frame[] {
  const start = startOf(map);
  const reached = new Set<FrameId>(start ? [start.id] : []);
  for (const id of reached)
    for (const { way, onward } of waysFrom(map, id))
      for (const last of [way, ...onward])
        if (isOpen(way) && isOpen(last) && isIdOf('frames', last.to) && !isReal(map, last.to))
          reached.add(last.to);
  const frames = [...reached].flatMap((id) => map.frames[id] ?? []);
  const goal = frames.slice(1).findLast((frame) => frame.goal);
  const others = frames.filter((frame) => frame !== goal && (frame === start || !frame.hidden));
  return goal ? [...others, goal] : others;
}
