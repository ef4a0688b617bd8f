import type { ElementDefinition, StylesheetJson } from 'cytoscape';
import { centreOf, hull } from '../../shared/geometry/boxes';
import type { Point } from '../../shared/geometry/points';
import {
  LAYERS,
  patternOf,
  type BoxMark,
  type Depiction,
  type LineMark,
  type ShapeMark,
  type Stroke,
} from '../../shared/scene/marks';
import type { Palette } from '../../shared/scene/styles';

// The graph as Cytoscape draws it: discs, corridors and conduits. Islands are painted under it, and lettering over it.

// Cytoscape's typings know no `data()` for most properties, though it takes one for any.
export const STYLE = [
  { selector: '*', style: { 'z-index-compare': 'manual', 'z-index': 'data(z)', events: 'no' } },
  { selector: '.anchor', style: { width: 0.01, height: 0.01, 'background-opacity': 0 } },
  {
    selector: '.box',
    style: {
      shape: 'round-rectangle',
      width: 'data(width)',
      height: 'data(height)',
      'corner-radius': 'data(radius)',
      'background-color': 'data(fill)',
      'background-opacity': 'data(opacity)',
      'border-color': 'data(stroke)',
      'border-width': 'data(weight)',
    },
  },
  { selector: '.round', style: { shape: 'ellipse' } },
  { selector: '.cornered', style: { shape: 'polygon', 'shape-polygon-points': 'data(corners)' } },
  {
    selector: 'edge',
    style: { 'curve-style': 'straight', 'line-color': 'data(stroke)', width: 'data(weight)' },
  },
  {
    selector: '.bent',
    style: {
      'curve-style': 'segments',
      'edge-distances': 'node-position',
      'segment-weights': 'data(along)',
      'segment-distances': 'data(aside)',
    },
  },
  {
    selector: '.box.dashed',
    style: {
      'border-style': 'dashed',
      'border-dash-pattern': 'data(dashes)',
      'border-cap': 'data(cap)',
    },
  },
  {
    selector: 'edge.dashed',
    style: { 'line-style': 'dashed', 'line-dash-pattern': 'data(dashes)', 'line-cap': 'data(cap)' },
  },
] as unknown as StylesheetJson;

/** Each layer has room for so many elements of one depiction above each other. */
const DEPTH = 8;

export function isInGraph({ layer }: Depiction): boolean {
  return layer !== LAYERS.island;
}

function stroked(
  stroke: Stroke | undefined,
  inks: Palette,
): { data: Record<string, unknown>; classes: string[] } {
  if (!stroke) return { data: { stroke: inks.paper, weight: 0 }, classes: [] };
  const { dashes, cap } = patternOf(stroke);
  const data = { stroke: inks[stroke.ink], weight: stroke.weight };
  return dashes.length
    ? { data: { ...data, dashes, cap }, classes: ['dashed'] }
    : { data, classes: [] };
}

function lineElements(
  id: string,
  { points, strokes }: LineMark,
  z: number,
  inks: Palette,
): ElementDefinition[] {
  const [from, to] = [points[0], points.at(-1)];
  if (!from || !to) return [];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bends = points.slice(1, -1).map(({ x, y }) => ({ x: x - from.x, y: y - from.y }));
  const along = bends.map(({ x, y }) => (x * dx + y * dy) / length ** 2);
  const aside = bends.map(({ x, y }) => (y * dx - x * dy) / length);
  // Cytoscape changes the positions that it is given, so each gets a copy.
  const anchor = (end: string, { x, y }: Point): ElementDefinition => ({
    data: { id: `${id} ${end}`, z: 0 },
    position: { x, y },
    classes: ['anchor'],
  });
  const edges = strokes.map((stroke, index): ElementDefinition => {
    const { data, classes } = stroked(stroke, inks);
    return {
      data: {
        ...data,
        id: `${id} ${index}`,
        z: z + index,
        source: `${id} from`,
        target: `${id} to`,
        along,
        aside,
      },
      classes: bends.length > 0 ? [...classes, 'bent'] : classes,
    };
  });
  return [anchor('from', from), anchor('to', to), ...edges];
}

function discElement(
  own: { id: string; z: number; name: string | undefined },
  mark: BoxMark | ShapeMark,
  inks: Palette,
): ElementDefinition {
  const ring = mark.kind === 'shape' ? mark.rings.flat() : [];
  const box = mark.kind === 'box' ? mark.box : hull(ring);
  const [{ width, height }, position] = [box, centreOf(box)];
  const radius = mark.kind === 'box' ? mark.radius : 0;
  const corners = ring
    .flatMap(({ x, y }) => [(x - position.x) / width, (y - position.y) / height])
    .map((share) => Math.round(share * 200) / 100);
  const shape = ring.length
    ? ['cornered']
    : 2 * radius >= Math.max(width, height) - 0.01
      ? ['round']
      : [];
  const { data, classes } = stroked(mark.stroke, inks);
  const fill = { fill: inks[mark.fill ?? 'paper'], opacity: mark.fill ? 1 : 0 };
  return {
    data: { ...own, ...data, ...fill, width, height, radius, corners },
    position,
    classes: ['box', ...shape, ...classes],
  };
}

export function elementsOf(depiction: Depiction, inks: Palette): ElementDefinition[] {
  const { key, name, layer, body } = depiction;
  return (isInGraph(depiction) ? body : []).flatMap((mark, index) => {
    const id = `${key} ${index}`;
    if (mark.kind === 'line') return lineElements(id, mark, layer * DEPTH, inks);
    return mark.kind === 'box' || mark.kind === 'shape'
      ? [discElement({ id, name, z: layer * DEPTH + index }, mark, inks)]
      : [];
  });
}
