import { centreOf, hull, inflate, overlaps, type Box } from '../geometry/boxes';
import { thinned } from '../geometry/curves';
import { segmentsOf, type Segment } from '../geometry/lines';
import { distance, minus, type Point } from '../geometry/points';
import type { ViewFrame } from '../views/map-view';
import { bodyOf, derived, type Ground } from './ground';
import { corridorTags, names } from './placing/ashore';
import type { Obstacle, Source } from './placing/obstacles';
import { plotRound } from './plot';
import { laidLegsOf } from './routing/laid-lines';
import { movedShore, type Shoreline } from './shoreline';
import { traceShore, type Piece } from './trace-shore';

const MARGINS = { disc: 27, corridor: 32, label: 13, bare: 40, unlettered: 120 };
/** The shore of a node with more frames leaves room for any name, and so need not wait for them all. */
export const MOST_HUGGED = 250;
/** Parts of a node that no corridor joins get a neck of land, unless they are further apart than this. */
const LONGEST_NECK = 900;
const SAMPLES = 36_000;

/** The shortest lines that make one whole of frames that the corridors leave in parts. */
function necksBetween(
  frames: readonly ViewFrame[],
  joined: readonly (readonly string[])[],
): Segment[] {
  const leaders = new Map<string, string>();
  const leaderOf = (id: string): string => (leaders.has(id) ? leaderOf(leaders.get(id) ?? id) : id);
  function join([a = '', b = '']: readonly string[]): boolean {
    const [one, other] = [leaderOf(a), leaderOf(b)];
    if (one !== other) leaders.set(one, other);
    return one !== other;
  }
  joined.forEach(join);
  for (const { id, ancestors } of frames) if (ancestors[0]) join([id, ancestors[0]]);
  if (leaders.size >= frames.length - 1) return [];
  return frames
    .flatMap((a, index) =>
      frames
        .slice(index + 1)
        .map((b) => ({ ids: [a.id, b.id], line: [centreOf(a.box), centreOf(b.box)] as const })),
    )
    .filter(({ line }) => distance(...line) < LONGEST_NECK)
    .sort((a, b) => distance(...a.line) - distance(...b.line))
    .flatMap(({ ids, line }) => (join(ids) ? [line] : []));
}

function piecesOf(ground: Ground, frames: readonly ViewFrame[]): Piece[] {
  const hugs = frames.length <= MOST_HUGGED;
  const centres = new Map<string | undefined, Point>(
    frames.map(({ id, box }) => [id, centreOf(box)]),
  );
  const corridors = frames.flatMap(({ id }) =>
    ground
      .linksAt(id)
      .filter(
        ({ kind, ends }) =>
          kind === 'barrier' && ends[0]?.place === id && centres.has(ends[1]?.place),
      ),
  );
  const discs = frames.map((frame): Piece => {
    const { box, radius } = bodyOf(frame);
    return {
      box: inflate(box, -radius),
      margin: radius + (hugs ? MARGINS.disc : MARGINS.unlettered),
    };
  });
  const lines = corridors.flatMap(({ id, ends }) =>
    segmentsOf(
      hugs
        ? thinned(laidLegsOf(ground, id)[0]?.points ?? [], 8)
        : ends.flatMap(({ place }) => centres.get(place) ?? []),
    ),
  );
  if (!hugs) return [...discs, ...lines.map((line) => ({ line, margin: MARGINS.unlettered }))];
  const necks = necksBetween(
    frames,
    corridors.map(({ ends }) => ends.map(({ place }) => place ?? '')),
  );
  const labels = [
    ...frames.flatMap(({ id }) => names.spotsOf(ground, id)),
    ...corridors.flatMap(({ id }) => corridorTags.spotsOf(ground, id)),
  ];
  const leaders = labels.flatMap(({ tether }) => (tether ? [tether] : []));
  return [
    ...discs,
    ...[...lines, ...necks, ...leaders].map((line) => ({ line, margin: MARGINS.corridor })),
    ...labels.flatMap(({ boxes }) => boxes.map((box) => ({ box, margin: MARGINS.label }))),
  ];
}

function reachOf(piece: Piece): Box {
  return inflate('box' in piece ? piece.box : hull([...piece.line]), piece.margin);
}

/** A shore is traced from here, so that an island keeps its silhouette wherever it is moved. */
const originOf = derived((ground, key) => {
  const first = ground.place(ground.frameIdsOf(key)[0] ?? key);
  return first && centreOf(first.box);
});

const planOf = derived((ground, key) => {
  const [node, origin] = [ground.place(key), originOf(ground, key)];
  if (node?.kind !== 'node' || node.collapsed || !origin) return undefined;
  const frames = ground.framesOf(key);
  const bare = { box: inflate(node.box, -MARGINS.bare), margin: MARGINS.bare };
  const local = (point: Point): Point => {
    const { x, y } = minus(point, origin);
    return { x: Math.round(x), y: Math.round(y) };
  };
  const pieces = (frames.length ? piecesOf(ground, frames) : [bare]).map((piece): Piece =>
    'box' in piece
      ? {
          ...piece,
          box: {
            ...local(piece.box),
            width: Math.round(piece.box.width),
            height: Math.round(piece.box.height),
          },
        }
      : { ...piece, line: [local(piece.line[0]), local(piece.line[1])] },
  );
  return { pieces, shore: node.shore, seed: node.name, isSketchy: node.sketchy };
});

const tracingOf = derived((ground, key) => {
  const plan = planOf(ground, key);
  if (plan?.shore === 'plot') return plotRound(hull(plan.pieces.map(reachOf)));
  return plan && traceShore(plan.pieces, plan.shore, plan.seed, SAMPLES, plan.isSketchy);
}, Object.is);

export const shorelineOf = derived((ground, key): Shoreline | undefined => {
  const [tracing, origin] = [tracingOf(ground, key), originOf(ground, key)];
  return tracing && origin && movedShore(tracing, origin);
}, Object.is);

export const landIn: Source = (ground, area: Box) =>
  ground.nodesNear(area).flatMap((owner): Obstacle[] => {
    const shoreline = shorelineOf(ground, owner);
    const box = shoreline && inflate(shoreline.box, 8);
    return box && overlaps(box, area) ? [{ kind: 'land', owner, box, shoreline }] : [];
  });
