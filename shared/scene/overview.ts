import { once } from 'es-toolkit';
import { groupBy } from '../base/group-by';
import { centreOf, cornersOf, hull, inflate, type Box } from '../geometry/boxes';
import type { Segment } from '../geometry/lines';
import { clamp, type Point } from '../geometry/points';
import type { NodeId } from '../model/ids';
import { measureByTable } from '../text/measure';
import type { MapView, ViewFrame, ViewNode } from '../views/map-view';
import { briefLabel, labelAt } from './drawing/drawn';
import { bodyOf } from './ground';
import { nameBlocks } from './label-blocks';
import { importanceOfFrame, importanceOfNode, type Label } from './marks';
import { boxBeside } from './placing/beside';
import { traceShore, type Piece } from './trace-shore';

// A map too large to draw in full, from far out: islands, dots and names, each made only when it is seen.

/** A node from far out. With none, it is the loose frames. */
export interface Region {
  id: NodeId | undefined;
  box: Box;
  frames: number;
  node(): ViewNode | undefined;
  title(): Label[];
  sketch(): Sketch;
  /** For when one of its frames has changed in place. */
  forgetSketch(): void;
}

export interface Sketch {
  discs: ViewFrame[];
  corridors: Segment[];
  coast(): Point[][];
  /** Its frames' names. */
  names(): Label[];
}

/** The network of nodes and conduits. */
export interface Overview {
  nodes: Region[];
  /** The regions that each conduit joins. */
  conduits: Region[][];
}

/** Up to this many frames, a map is drawn in full from however far out. */
const MODEST = 700;
const MARGIN = 75;
const SAMPLES = { least: 500, aFrame: 30, most: 30_000 };

export function isVast({ nodes }: Overview): boolean {
  return nodes.length > MODEST / 4 || nodes.reduce((sum, { frames }) => sum + frames, 0) > MODEST;
}

/** Each part is made when it is first asked for. */
export function regionOf(
  { id, box, frames }: Pick<Region, 'id' | 'box' | 'frames'>,
  makeNode: () => ViewNode | undefined,
  makeInside: () => Pick<MapView, 'frames' | 'links'>,
): Region {
  const node = once(makeNode);
  let sketch: Sketch | undefined;
  return {
    id,
    box,
    frames,
    node,
    title: once(() =>
      [node() ?? []].flat().map((own) => briefLabel(own, importanceOfNode(frames), measureByTable)),
    ),
    sketch: () => (sketch ??= sketchOf(node(), makeInside())),
    forgetSketch: () => (sketch = undefined),
  };
}

function sketchOf(
  node: ViewNode | undefined,
  { frames, links }: Pick<MapView, 'frames' | 'links'>,
): Sketch {
  const centres = new Map<string | undefined, Point>(
    frames.map(({ id, box }) => [id, centreOf(box)]),
  );
  const corridors = links.flatMap(({ kind, ends }): Segment[] => {
    const [a, b] = ends.map(({ place }) => centres.get(place));
    return kind === 'barrier' && a && b ? [[a, b]] : [];
  });
  const linksAt = groupBy(links, ({ ends }) => ends.map(({ place }) => place));
  const pieces = (island: ViewNode): Piece[] =>
    frames.length
      ? [
          ...frames.map(({ box }) => ({ box: inflate(box, -box.height / 4), margin: MARGIN })),
          ...corridors.map((line) => ({ line, margin: MARGIN })),
        ]
      : [{ box: inflate(island.box, -MARGIN), margin: MARGIN }];
  const samples = clamp(frames.length * SAMPLES.aFrame, SAMPLES.least, SAMPLES.most);
  return {
    discs: frames,
    corridors,
    coast: once(() => {
      if (node?.shore === 'plot') return [cornersOf(node.box)];
      return node ? traceShore(pieces(node), 'smooth', node.name, samples).coast : [];
    }),
    names: once(() =>
      frames.flatMap((frame) =>
        nameBlocks(frame, [], measureByTable)
          .slice(0, 1)
          .map((block) => {
            const boxes = [boxBeside(bodyOf(frame), block, 'below', 0)];
            return labelAt(
              { block, boxes },
              frame.box,
              importanceOfFrame(frame, linksAt.get(frame.id)?.length ?? 0),
            );
          }),
      ),
    ),
  };
}

export function overviewOfView({ nodes, frames, links }: MapView): Overview {
  const framesIn = groupBy(frames, ({ node }) => [node]);
  const homes = new Map<string | undefined, NodeId | undefined>(
    frames.map(({ id, node }) => [id, node]),
  );
  const linksIn = groupBy(links, ({ ends }) => [homes.get(ends[0]?.place)]);
  const regions = [...nodes, ...(framesIn.has(undefined) ? [undefined] : [])].map(
    (node): Region => {
      const own = framesIn.get(node?.id) ?? [];
      const box = node?.box ?? hull(own.map((frame) => frame.box));
      return regionOf(
        { id: node?.id, box, frames: own.length },
        () => node,
        () => ({ frames: own, links: linksIn.get(node?.id) ?? [] }),
      );
    },
  );
  const regionAt = new Map<string | undefined, Region>();
  for (const region of regions)
    for (const { id } of [region, ...(framesIn.get(region.id) ?? [])])
      if (id) regionAt.set(id, region);
  const conduits = links
    .filter(({ kind, ends }) => kind === 'conduit' || (kind === 'vertice' && ends[1]?.place))
    .map(({ ends }) => ends.flatMap(({ place }) => regionAt.get(place) ?? []));
  return { nodes: regions, conduits };
}
