import type { ElementId } from '../model/ids';
import { placeAtEnd } from '../model/links';
import { ancestorsOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { areaOf } from '../model/real-world';
import { isRumoured, isSecret, isSecretBarrier } from '../rules/secrets';
import type { Shown } from '../rules/shown-to-players';

/**
 * What a party's own map has. `discovered` holds the frames that they have seen and the hidden
 * things that they have found; whatever is in plain sight from those frames comes with them.
 */
export function shownInPlay(map: AtlasMap, discovered: ReadonlySet<ElementId>): Shown {
  const shown = new Set<ElementId>(
    Object.values(map.nodes).flatMap(({ id }) => (discovered.has(id) ? [id] : [])),
  );
  for (const frame of Object.values(map.frames)) {
    if (!discovered.has(frame.id)) continue;
    for (const { id } of [frame, ...ancestorsOf(map, frame)]) shown.add(id);
    if (frame.node) shown.add(frame.node);
  }
  for (const barrier of Object.values(map.barriers)) {
    const unseen = [barrier.from, barrier.to]
      .filter((id) => !shown.has(id))
      .flatMap((id) => map.frames[id] ?? []);
    const inPlainSight =
      !isSecretBarrier(barrier) &&
      !unseen.some((frame) => frame.hidden || isRumoured(map, frame.id));
    if (unseen.length < 2 && (inPlainSight || discovered.has(barrier.id))) shown.add(barrier.id);
  }
  for (const conduit of Object.values(map.conduits)) {
    const found = discovered.has(conduit.id);
    const places = conduit.ends.filter((end) => found || !end.hidden).map((end) => placeAtEnd(end));
    if ((found || !isSecret(conduit)) && places.some((place) => place && shown.has(place)))
      shown.add(conduit.id);
  }
  for (const vertice of Object.values(map.vertices)) {
    if (
      [vertice.frame, areaOf(map, vertice)].some((side) => side && shown.has(side)) &&
      (!isSecret(vertice) || discovered.has(vertice.id))
    )
      shown.add(vertice.id);
  }
  return shown;
}
