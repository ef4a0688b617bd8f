import { hull, inflate, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import type { ElementId, PlaceId } from '../model/ids';
import { LINE_HEIGHT, type MapFace } from '../text/measure';
import type { Dash, Tint, ViewFrame, ViewItem } from '../views/map-view';
import type { SymbolName } from '../views/symbol-names';
import type { Notation } from './notation';
import type { Ink } from './styles';

/** The smallest text, in map units. It sets the least scale at which paper is legible. */
export const SMALL_TEXT = 19;
/** Between the capitals of the display face, in ems. */
export const TRACKING = 0.12;

export interface Stroke {
  ink: Ink;
  weight: number;
  dash: Dash | 'beaded' | 'rippled';
}

/** With round corners: at half its width, a disc. */
export interface BoxMark {
  kind: 'box';
  box: Box;
  radius: number;
  fill?: Ink | undefined;
  stroke?: Stroke | undefined;
}

/** A line through its points, stroked once or more, from the bottom up. */
export interface LineMark {
  kind: 'line';
  points: Point[];
  strokes: Stroke[];
}

/** Closed outlines. A hole runs the other way round. */
export interface ShapeMark {
  kind: 'shape';
  rings: Point[][];
  fill?: Ink | undefined;
  stroke?: Stroke | undefined;
}

/** One of `SYMBOLS`, scaled to fill a square box. */
export interface SymbolMark {
  kind: 'symbol';
  box: Box;
  symbol: SymbolName;
  ink: Ink;
}

/** Named only, since its path is loaded on demand. A sigil is made from the seed. */
export interface EmblemMark {
  kind: 'emblem';
  box: Box;
  emblem: string;
  seed: string;
  ink: Ink;
}

/** Lines that are centred in their box, which is as large as they are. The display face is set in capitals. */
export interface TextMark {
  kind: 'text';
  box: Box;
  lines: string[];
  size: number;
  face: MapFace;
  ink: Ink;
}

export type Mark = BoxMark | LineMark | ShapeMark | SymbolMark | EmblemMark | TextMark;

/** Lettering that stands beside something. A screen may enlarge it, move it or leave it out. */
export interface Label {
  box: Box;
  marks: Mark[];
  /** What it stands beside. */
  anchor: Box;
  /** Where labels compete for room, the more important stays. */
  importance: number;
  /** From further out its island is too small to be lettered, and only has its `brief` name. */
  leastZoom?: number;
  brief?: Label;
}

/** Where an end of a link was drawn. */
export interface DepictionEnd {
  index: number;
  at: Point;
  /** What stands at the tip of a stub. */
  head?: Box;
  /** That, with its label. */
  stub?: Box;
  leadsTo?: PlaceId | undefined;
}

/** One element as drawn, in map units. */
export interface Depiction {
  key: string;
  id: ElementId;
  kind: ViewItem['kind'];
  /** Bodies are drawn from the lowest layer up, then all details, then all labels. */
  layer: number;
  bounds: Box;
  /** Its island, its disc or its lines, from the bottom up. */
  body: Mark[];
  /** Its emblem, number and signs. */
  details: Mark[];
  labels: Label[];
  ends: DepictionEnd[];
  /** What a legend must explain of it. */
  notations: Notation[];
  tint: Tint | undefined;
  /** A node's or frame's. */
  name?: string;
  /** For colouring by level. */
  level?: number | undefined;
}

export const LAYERS = {
  island: 0,
  nest: 1,
  barrier: 40,
  conduit: 41,
  disc: 42,
  above: 43,
} as const;

export const IMPORTANCE = {
  tag: 0,
  caption: 1,
  stub: 1.5,
  frame: 2,
  vertice: 3,
  node: 6,
  party: 8,
} as const;

export function importanceOfNode(frames: number): number {
  return IMPORTANCE.node + Math.min(frames, 99) / 100;
}

/** A goal comes before an entry frame, and that before the rest, of which those with more links come first. */
export function importanceOfFrame({ symbols, entry }: ViewFrame, links: number): number {
  return (
    IMPORTANCE.frame + (symbols.includes('goal') ? 2 : entry ? 1 : 0) + Math.min(links, 9) / 10
  );
}

export function solid(ink: Ink, weight: number): Stroke {
  return { ink, weight, dash: 'solid' };
}

/** Dots are dashes of next to no length, with round ends. All other lines end square. */
export function patternOf({ dash, weight }: Stroke): { dashes: number[]; cap: 'butt' | 'round' } {
  switch (dash) {
    case 'solid':
      return { dashes: [], cap: 'butt' };
    case 'dashed':
      return { dashes: [10, 6], cap: 'butt' };
    case 'rippled':
      return { dashes: [34, 7], cap: 'butt' };
    case 'dotted':
      return { dashes: [0.01, 3.5 + weight * 1.4], cap: 'round' };
    case 'beaded':
      return { dashes: [0.01, 15], cap: 'round' };
  }
}

export function boundsOf(marks: readonly Mark[]): Box {
  return hull(
    marks.map((mark) => {
      if ('box' in mark) return mark.box;
      if (mark.kind === 'shape') return hull(mark.rings.flat());
      return inflate(hull(mark.points), Math.max(...mark.strokes.map(({ weight }) => weight)) / 2);
    }),
  );
}

/** All of a depiction, from the bottom up. */
export function marksOf({
  body,
  details,
  labels,
}: Pick<Depiction, 'body' | 'details' | 'labels'>): Mark[] {
  return [...body, ...details, ...labels.flatMap(({ marks }) => marks)];
}

/** Every mark of some depictions that are in drawing order: all bodies, then all details, then all labels. */
export function inPaintingOrder(
  depictions: readonly Depiction[],
): { mark: Mark; depiction: Depiction }[] {
  const parts = [
    ({ body }: Depiction) => body,
    ({ details }: Depiction) => details,
    ({ labels }: Depiction) => labels.flatMap(({ marks }) => marks),
  ];
  return parts.flatMap((part) =>
    depictions.flatMap((depiction) => part(depiction).map((mark) => ({ mark, depiction }))),
  );
}

/** The height at which a line of a text mark stands. */
export function baselineOf(text: TextMark, line: number): number {
  return text.box.y + text.size * (LINE_HEIGHT * (line + 0.5) + 0.35);
}
