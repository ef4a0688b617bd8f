import { memoise } from '../base/memoise';
import type { FrameId } from '../model/ids';
import type { Conduit } from '../model/links';
import { allOf, conduitsAt } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import { arrivalFrame, conduitWorks, letsArrive, letsDepart } from './transit';

/** Hidden and temporary conduits make none, or one cypher would unlock a frame of a locked node. */
function framesEnteredBy(conduit: Conduit): FrameId[] {
  if (!conduitWorks(conduit) || conduit.hidden || conduit.temporary) return [];
  const origins = conduit.ends.filter((end) => letsDepart(end) && !end.hidden);
  return conduit.ends.flatMap((end) =>
    end.frame && letsArrive(end) && origins.some((origin) => origin !== end) ? [end.frame] : [],
  );
}

const verticeArrivals = memoise(
  (vertices: AtlasMap['vertices']) =>
    new Set(Object.values(vertices).flatMap((vertice) => arrivalFrame(vertice) ?? [])),
);

/** Whether a conduit or vertice delivers travellers here, or the GM says that one does. */
export function isEntryFrame(map: AtlasMap, frameId: FrameId): boolean {
  if (isReal(map, frameId)) return map.frames[frameId]?.entry === true;
  return (
    verticeArrivals(map.vertices).has(frameId) ||
    conduitsAt(map, frameId).some((conduit) => framesEnteredBy(conduit).includes(frameId)) ||
    map.frames[frameId]?.entry === true
  );
}

/** Every entry frame, in one pass. It may hold areas too. */
export const entryFrames = memoise((map: AtlasMap): ReadonlySet<FrameId> => {
  const entries = new Set(verticeArrivals(map.vertices));
  for (const conduit of allOf(map, 'conduits')) {
    for (const frameId of framesEnteredBy(conduit)) entries.add(frameId);
  }
  for (const frame of allOf(map, 'frames')) if (frame.entry) entries.add(frame.id);
  return entries;
});
