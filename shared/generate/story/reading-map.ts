import { groupBy } from '../../base/group-by';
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

function framesBeyond(map: AtlasMap, id: FrameId): FrameId[] {
  return waysFrom(map, id).flatMap(({ way, onward }) =>
    [way, ...onward].flatMap((last) =>
      isOpen(way) && isOpen(last) && isIdOf('frames', last.to) && !isReal(map, last.to)
        ? [last.to]
        : [],
    ),
  );
}

/** Nearest first. */
function spreadFrom(start: FrameId, next: (id: FrameId) => readonly FrameId[]): Set<FrameId> {
  const reached = new Set([start]);
  for (const id of reached) for (const far of next(id)) reached.add(far);
  return reached;
}

/**
 * The way in, then the frames that a party can reach, nearest first and the GM's goal last. Hidden ones are
 * passed over. A plot sends the party back and forth, so where it can it keeps to one side of any one-way link.
 */
export function framesOnTheWay(map: AtlasMap, fewest: number): Frame[] {
  const start = startOf(map);
  if (!start) return [];
  const onward = (id: FrameId): FrameId[] => framesBeyond(map, id);
  const reached = [...spreadFrom(start.id, onward)];
  const leadingTo = groupBy(reached, onward);
  const later = reached.slice(1).flatMap((id) => map.frames[id] ?? []);
  const goal = later.findLast((frame) => frame.goal);
  const open = later.filter((frame) => frame !== goal && !frame.hidden);

  const hub = (goal ?? start).id;
  const [there, back] = [spreadFrom(hub, onward), spreadFrom(hub, (id) => leadingTo.get(id) ?? [])];
  const within = open.filter(({ id }) => there.has(id) && back.has(id));
  return [start, ...(within.length + 1 >= fewest ? within : open), ...(goal ? [goal] : [])];
}
