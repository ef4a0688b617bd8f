import { groupBy } from '../base/group-by';
import { isIdOf } from '../model/ids';
import { placeAtEnd } from '../model/links';
import { ancestorsOf, nodesInOrder, type ContainerId } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { areaOf, frameOf } from '../model/real-world';
import { shownEnds } from '../rules/secrets';
import type { Shown } from '../rules/shown-to-players';
import type { BoxId } from './extents';

/** A barrier, conduit or vertice, as a pull between two things that sit directly in one container. */
export interface ContainerLink {
  container: ContainerId;
  from: BoxId;
  to: BoxId;
  /** What it is attached to, one step further into each of the two. */
  within: readonly [BoxId | undefined, BoxId | undefined];
  secret: boolean;
}

/** A node or frame and all that it sits in, outermost first. */
function lineOf(map: AtlasMap, id: BoxId): BoxId[] {
  const frame = isIdOf('frames', id) && map.frames[id];
  if (!frame) return [id];
  const parents = ancestorsOf(map, frame).map((ancestor) => ancestor.id);
  return [...(frame.node ? [frame.node] : []), ...parents.reverse(), id];
}

export function linksByContainer(map: AtlasMap, shown: Shown): Map<ContainerId, ContainerLink[]> {
  const links: ContainerLink[] = [];
  function add(a: BoxId | undefined, b: BoxId | undefined, secret: boolean): void {
    if (!a || !b) return;
    const [lineA, lineB] = [lineOf(map, a), lineOf(map, b)];
    const depth = lineA.findIndex((id, index) => id !== lineB[index]);
    const [from, to] = [lineA[depth], lineB[depth]];
    const within = [lineA[depth + 1], lineB[depth + 1]] as const;
    if (from && to) links.push({ container: lineA[depth - 1], from, to, within, secret });
  }

  for (const barrier of Object.values(map.barriers))
    add(barrier.from, barrier.to, !shown.has(barrier.id));
  for (const conduit of Object.values(map.conduits)) {
    const open = shown.has(conduit.id) ? shownEnds(conduit).map((end) => placeAtEnd(end)) : [];
    const groups = [
      open.filter((place) => place && shown.has(place)),
      conduit.ends.map((end) => placeAtEnd(end)).filter(Boolean),
    ];
    groups.forEach(([first, ...others], isSecret) =>
      others.forEach((other) => add(first, other, isSecret === 1)),
    );
  }
  for (const vertice of Object.values(map.vertices)) {
    const [area, frame] = [areaOf(map, vertice), frameOf(map, vertice)];
    add(area, frame, ![vertice.id, area, frame].every((id) => id && shown.has(id)));
  }
  // Real places belong side by side, though no way is drawn between them.
  const real = nodesInOrder(map).flatMap((node) => (node.real ? [node.id] : []));
  const known = real.filter((id) => shown.has(id));
  known.forEach((id, index) => add(known[index - 1], id, false));
  real.forEach((id, index) => add(real[index - 1], id, true));
  return groupBy(links, ({ container }) => [container]);
}
