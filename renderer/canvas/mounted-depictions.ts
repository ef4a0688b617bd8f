import cytoscape, {
  type CollectionReturnValue,
  type Core,
  type ElementDefinition,
} from 'cytoscape';
import { centreOf } from '../../shared/geometry/boxes';
import type { Point } from '../../shared/geometry/points';
import {
  dashPattern,
  type BoxMark,
  type Depiction,
  type Ink,
  type LineMark,
  type Mark,
} from '../../shared/scene/marks';
import { isSame } from '../../shared/scene/scene';

export type ColourOf = (ink: Ink, depiction: Depiction) => string;

/** Outlines and lines are Cytoscape's to draw. Lettering, with the chips behind it, is painted over them. */
export function isShape(mark: Mark, depiction: Depiction): mark is BoxMark | LineMark {
  if (mark.kind === 'line') return true;
  return (
    mark.kind === 'box' &&
    (depiction.kind === 'node' || depiction.kind === 'frame') &&
    mark.fill !== 'chip'
  );
}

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
    style: { 'border-style': 'dashed', 'border-dash-pattern': 'data(dashes)' },
  },
  {
    selector: 'edge.dashed',
    style: { 'line-style': 'dashed', 'line-dash-pattern': 'data(dashes)' },
  },
] as unknown as cytoscape.StylesheetJson;

function lineElements(
  id: string,
  { points }: LineMark,
  data: Record<string, unknown>,
  classes: string[],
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
  return [
    anchor('from', from),
    anchor('to', to),
    {
      data: { ...data, id, source: `${id} from`, target: `${id} to`, along, aside },
      classes: bends.length > 0 ? [...classes, 'bent'] : classes,
    },
  ];
}

export function elementsOf(depiction: Depiction, colourOf: ColourOf): ElementDefinition[] {
  return depiction.marks.flatMap((mark, index) => {
    if (!isShape(mark, depiction)) return [];
    const id = `${depiction.key} ${index}`;
    const stroke = colourOf(mark.stroke ?? 'paper', depiction);
    const data = {
      id,
      z: depiction.layer * 8 + Math.min(index, 7),
      stroke,
      weight: mark.weight,
      dashes: dashPattern(mark.dash, mark.weight),
    };
    const classes = mark.dash === 'solid' ? [] : ['dashed'];
    if (mark.kind === 'line') return lineElements(id, mark, data, classes);
    const { box, radius, fill } = mark;
    const look = {
      name: depiction.name,
      width: box.width,
      height: box.height,
      radius,
      fill: colourOf(fill ?? 'paper', depiction),
      opacity: fill ? 1 : 0,
    };
    return [{ data: { ...data, ...look }, position: centreOf(box), classes: ['box', ...classes] }];
  });
}

interface Mounted {
  depiction: Depiction;
  definitions: ElementDefinition[];
  elements: CollectionReturnValue;
}

/** Moves and restyles a depiction's elements, if it still has the same ones. That is cheaper than new ones. */
function reshaped({ definitions: old, elements }: Mounted, next: ElementDefinition[]): boolean {
  const kinds = (list: ElementDefinition[]): unknown =>
    list.map(({ data, classes }) => [data.id, classes]);
  if (!isSame(kinds(old), kinds(next))) return false;
  next.forEach(({ data, position }, index) => {
    const element = elements.getElementById(data.id ?? '');
    if (!isSame(old[index]?.data, data)) element.data(structuredClone(data));
    if (position && !isSame(old[index]?.position, position)) element.position({ ...position });
  });
  return true;
}

/** The depictions that Cytoscape holds. With no container it runs headless. */
export class MountedDepictions {
  readonly cy: Core;
  readonly #mounted = new Map<string, Mounted>();

  constructor(container?: HTMLElement) {
    // The gestures are ours, so Cytoscape's own are off.
    this.cy = cytoscape({
      container,
      style: STYLE,
      layout: { name: 'preset' },
      userPanningEnabled: false,
      userZoomingEnabled: false,
      boxSelectionEnabled: false,
      autoungrabify: true,
      autounselectify: true,
    });
  }

  keys(): string[] {
    return [...this.#mounted.keys()];
  }

  depiction(key: string): Depiction | undefined {
    return this.#mounted.get(key)?.depiction;
  }

  depictions(): Depiction[] {
    return [...this.#mounted.values()].map(({ depiction }) => depiction);
  }

  /** Mounts a depiction, replaces it or, given none, takes it away. Says whether anything changed. */
  set(key: string, depiction: Depiction | undefined, colourOf: ColourOf): boolean {
    const old = this.#mounted.get(key);
    if (isSame(old?.depiction, depiction)) return false;
    const definitions = depiction ? elementsOf(depiction, colourOf) : [];
    const kept = old && reshaped(old, definitions) ? old.elements : undefined;
    if (old && !kept) this.cy.remove(old.elements);
    if (depiction) {
      const elements = kept ?? this.cy.add(structuredClone(definitions));
      this.#mounted.set(key, { depiction, definitions, elements });
    } else this.#mounted.delete(key);
    return true;
  }

  clear(): void {
    if (this.#mounted.size === 0) return;
    this.cy.elements().remove();
    this.#mounted.clear();
  }
}
