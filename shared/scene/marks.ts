import type { Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import type { ElementId, PlaceId } from '../model/ids';
import { LINE_HEIGHT } from '../text/measure';
import type { Dash, ViewItem } from '../views/map-view';
import type { SymbolName } from '../views/symbol-names';

/** The smallest text, in map units: a node of three columns then prints at 8 pt. */
export const SMALL_TEXT = 13;

/** Colours by role. A theme gives each a value, and none carries meaning on its own. */
export type Ink =
  | 'paper'
  | 'region'
  | 'regionEdge'
  | 'nest'
  | 'card'
  | 'cardEdge'
  | 'chip'
  | 'text'
  | 'muted'
  | 'barrier'
  | 'conduit'
  | 'vertice'
  | 'lock'
  | 'danger'
  | 'party';
export type Palette = Record<Ink, string>;

export interface BoxMark {
  kind: 'box';
  box: Box;
  radius: number;
  fill: Ink | undefined;
  stroke: Ink | undefined;
  weight: number;
  dash: Dash;
}

/** A line through its points, which already hold its rounded bends and its hops. */
export interface LineMark {
  kind: 'line';
  points: Point[];
  stroke: Ink;
  weight: number;
  dash: Dash;
}

/** A filled polygon, such as an arrowhead. */
export interface ShapeMark {
  kind: 'shape';
  points: Point[];
  fill: Ink;
}

/** One of `SYMBOLS`, scaled to fill a square box. */
export interface SymbolMark {
  kind: 'symbol';
  box: Box;
  symbol: SymbolName;
  ink: Ink;
}

/** Lines that are centred in their box, which is as large as they are. */
export interface TextMark {
  kind: 'text';
  box: Box;
  lines: string[];
  size: number;
  bold: boolean;
  ink: Ink;
}

export type Mark = BoxMark | LineMark | ShapeMark | SymbolMark | TextMark;

/** Where an end of a link was drawn. */
export interface DepictionEnd {
  index: number;
  at: Point;
  /** The label at the tip of a stub. */
  stub?: Box;
  leadsTo?: PlaceId | undefined;
}

/** One element as drawn: its marks from the bottom up, in map units. */
export interface Depiction {
  key: string;
  id: ElementId;
  kind: ViewItem['kind'];
  /** Depictions are drawn from the lowest layer up. */
  layer: number;
  bounds: Box;
  marks: Mark[];
  ends: DepictionEnd[];
  /** A node's or frame's. */
  name?: string;
  /** For colouring by level. */
  level?: number | undefined;
}

export function dashPattern(dash: Dash, weight: number): number[] {
  if (dash === 'solid') return [];
  return dash === 'dashed' ? [5 + weight * 1.5, 4 + weight] : [weight, 2 + weight * 1.5];
}

/** The height at which a line of a text mark stands, for Noto Sans. */
export function baselineOf(text: TextMark, line: number): number {
  return text.box.y + text.size * (LINE_HEIGHT * (line + 0.5) + 0.36);
}
