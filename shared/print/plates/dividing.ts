import { minBy } from 'es-toolkit';
import { groupBy } from '../../base/group-by';
import { centreOf, hull } from '../../geometry/boxes';
import type { MapView, ViewFrame } from '../../views/map-view';

type Group = readonly ViewFrame[];
type Neighbours = (frame: ViewFrame) => ViewFrame[];

/** Neither side of a cut has less than this share of the frames. */
const LEAST_SHARE = 0.3;
/** What each flaw of a cut counts for, as so many links that it cuts. */
const COSTS = { lengthwise: 2, uneven: 3 };

function neighboursIn({ links }: MapView, frames: Group): Neighbours {
  const byId = new Map<string | undefined, ViewFrame>(frames.map((frame) => [frame.id, frame]));
  const linksAt = groupBy(links, ({ ends }) => ends.map(({ place }) => place));
  return ({ id }) =>
    (linksAt.get(id) ?? []).flatMap(({ ends }) =>
      ends.flatMap(({ place }) => (place !== id && byId.get(place)) || []),
    );
}

/** Cut straight across, near the middle, where that parts the fewest neighbours. */
function halves(frames: Group, neighboursOf: Neighbours): Group[] {
  const { width, height } = hull(frames.map(({ box }) => box));
  const within = new Set(frames);
  const cuts = (['x', 'y'] as const).flatMap((axis) => {
    const other = axis === 'x' ? 'y' : 'x';
    const sorted = frames.toSorted(
      (a, b) => centreOf(a.box)[axis] - centreOf(b.box)[axis] || a.box[other] - b.box[other],
    );
    const lengthwise = width > height === (axis === 'x') ? 0 : COSTS.lengthwise;
    const before = new Set<ViewFrame>();
    let parted = 0;
    return sorted.flatMap((frame, index) => {
      for (const next of neighboursOf(frame))
        if (within.has(next)) parted += before.has(next) ? -1 : 1;
      before.add(frame);
      const share = (index + 1) / frames.length;
      const cost = parted + lengthwise + Math.abs(share - 0.5) * COSTS.uneven;
      return Math.min(share, 1 - share) < LEAST_SHARE ? [] : { sorted, at: index + 1, cost };
    });
  });
  const { sorted = frames, at = 1 } = minBy(cuts, ({ cost }) => cost) ?? {};
  return [sorted.slice(0, at), sorted.slice(at)];
}

/** Two or more frames in groups that each fit a page: cut until they do, and joined again where neighbours still would. */
export function divided(view: MapView, frames: Group, fits: (group: Group) => boolean): Group[] {
  const neighboursOf = neighboursIn(view, frames);
  const cut = (group: Group): Group[] =>
    halves(group, neighboursOf).flatMap((half) =>
      half.length < 2 || fits(half) ? [half] : cut(half),
    );
  const groups = new Set(cut(frames).sort((a, b) => a.length - b.length));
  const homes = new Map(
    [...groups].flatMap((group) => group.map((frame) => [frame, group] as const)),
  );
  for (const group of groups) {
    if (groups.size <= 2) break;
    const near = new Set(
      group.flatMap(neighboursOf).flatMap((frame) => [homes.get(frame) ?? group]),
    );
    near.delete(group);
    const partner = [...(near.size > 0 ? near : groups)]
      .sort((a, b) => a.length - b.length)
      .find((other) => other !== group && fits([...group, ...other]));
    if (!partner) continue;
    const both = [...group, ...partner];
    groups.delete(group);
    groups.delete(partner);
    groups.add(both);
    for (const frame of both) homes.set(frame, both);
  }
  return [...groups];
}
