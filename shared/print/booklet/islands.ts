import type { ElementId } from '../../model/ids';
import { captionsOf, framesOf, nodesInOrder } from '../../model/lookup';
import { nameOf } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { SMALL_TEXT } from '../../scene/marks';
import { wrapText } from '../../text/measure';
import { partOf, type ExitLabel } from '../../views/part';
import { isolated } from '../entries/words';
import { PAGE_WORDS } from '../paper/page';
import type { Press } from '../paper/press';
import { shortened, widthOf } from '../paper/strip';
import { textAreaOf } from '../paper/style';
import { platesOf } from '../plates/fit';
import { calmed, type Plate } from '../plates/plate';

/** A node, or the frames that have none. */
export interface Island {
  node: MapNode | undefined;
  anchor: string;
  title: string;
  number: number;
  frames: readonly Frame[];
}

/** In map units, and a little under what the scene allows. */
const STUB_ROOM = { width: 180, lines: 3 };
const STUB_NAME = { most: 320, least: 170 };
const STUB_TYPE = { face: 'italic', size: SMALL_TEXT } as const;
/** What a node's head and a legend may take of a page, in points. */
const HEAD_ROOM = 130;
/** The share of a page that a map may take, for itself and for each frame, before a lower one is sought. */
const IDEAL = { least: 0.16, aFrame: 0.025 };

/** Real places are counted apart from nodes. A node keeps its number when others are left out. Choosing any of its frames prints it whole. */
export function islandsOf({ map, only }: Press): Island[] {
  const chosen = only && new Set(only);
  const counts = { real: 0, nodes: 0 };
  return [...nodesInOrder(map), undefined]
    .map((node) => ({
      node,
      anchor: node?.id ?? 'loose-frames',
      title: node ? nameOf(map, node.id) : 'Loose frames',
      number: ++counts[node?.real ? 'real' : 'nodes'],
      frames: framesOf(map, node?.id),
    }))
    .filter(({ node, frames }) => node ?? frames.length > 0)
    .filter(
      ({ node, frames }) =>
        !chosen || (node && chosen.has(node.id)) || frames.some(({ id }) => chosen.has(id)),
    );
}

export function placesOn(islands: readonly Island[]): ElementId[] {
  return islands.flatMap(({ node, frames }) =>
    [...(node ? [node] : []), ...frames].map(({ id }) => id),
  );
}

/** An island at a legible size: one plate, or several that are joined by stubs. */
export function islandPlates(
  press: Press,
  { node, frames }: Island,
  printed: ReadonlySet<ElementId>,
): Plate[] {
  const exitLabel: ExitLabel = (far, farNode, way) => {
    const place = far?.id ?? farNode?.id;
    const isNear = (far && far.node === node?.id) || !farNode;
    const page = place && printed.has(place) ? `, ${PAGE_WORDS}` : '';
    const labelAt = (width: number): string => {
      const name = isolated(shortened((isNear ? far : farNode)?.name ?? '', STUB_TYPE, width));
      if (!far) return `${way} ${name}${page}`;
      return `${way} ${isNear ? `${far.number} ${name}` : `${name}\u00a0${far.number}`}${page}`;
    };
    // The name is cut short where the page would otherwise be.
    const label = labelAt(STUB_NAME.most);
    const lines = wrapText(label, STUB_ROOM, (line) => widthOf(line, STUB_TYPE));
    return lines.at(-1)?.endsWith('…') ? labelAt(STUB_NAME.least) : label;
  };
  const ids = [...frames, ...(node ? captionsOf(press.map, node.id) : [])].map(({ id }) => id);
  const { width, height } = textAreaOf(press.paper);
  const part = partOf(press.view, ids, exitLabel);
  // The page's own heading names the node.
  const nodes = part.nodes.map((each) => ({ ...each, untitled: true }));
  const firstOn = ({ view }: Plate): number => Math.min(...view.frames.map(({ number }) => number));
  return platesOf(
    { ...part, nodes },
    {
      room: { width, height: height - HEAD_ROOM },
      idealHeight: height * (IDEAL.least + IDEAL.aFrame * frames.length),
      exitLabel,
    },
  )
    .map(calmed)
    .sort((a, b) => firstOn(a) - firstOn(b));
}

export function anchorOfMap({ anchor }: Island, index: number): string {
  return index ? `${anchor}-${index}` : anchor;
}

/** Each map of an island that has several, as if it were an island. */
export function mapsOf(island: Island, plates: readonly Plate[]): Island[] {
  return (plates.length > 1 ? plates : []).map(({ view }, index) => {
    const shown = new Set(view.frames.map(({ id }) => id));
    const frames = island.frames.filter(({ id }) => shown.has(id));
    const number = index + 1;
    return {
      node: undefined,
      anchor: anchorOfMap(island, index),
      title: `Map ${number}`,
      number,
      frames,
    };
  });
}
