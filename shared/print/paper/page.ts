import type { Box, Size } from '../../geometry/boxes';
import type { Point } from '../../geometry/points';
import type { MapFace } from '../../text/measure';

// Maps and what frames them, in points from the top left. The PDF, SVG and PNG all draw these.

export interface Paint {
  fill?: string | undefined;
  stroke?: string | undefined;
  weight?: number;
  dash?: number[];
  /** Round, unless it is dashed. */
  cap?: 'butt' | 'round';
}

export interface PathItem extends Paint {
  kind: 'path';
  /** SVG path data. */
  d: string;
}

export interface Type {
  face: MapFace;
  size: number;
  colour: string;
  /** Added between letters. */
  tracking?: number;
}

/** One line. `y` is its baseline. */
export interface TextItem extends Type, Point {
  kind: 'text';
  text: string;
  /** What a search or a copy finds, where that is not what is shown. */
  reads?: string | undefined;
  /** Its letters are shapes, and are not read as text. */
  outlined?: true | undefined;
  /** The share of its width that lies left of `x`. */
  align?: 0.5 | 1 | undefined;
  /** It ends in `PAGE_WORDS`, which stand for the page that holds this anchor. */
  pageOf?: string | undefined;
}

export interface LinkItem {
  kind: 'link';
  box: Box;
  to: string;
}

export interface GroupItem extends Point {
  kind: 'group';
  items: Item[];
  scale?: number;
  /** In the units of its items. */
  clip?: Box;
}

export type Item = PathItem | TextItem | LinkItem | GroupItem;

export interface Page extends Size {
  items: Item[];
}

/** Stands in for a page number until the pages are known. */
export const UNKNOWN_PAGE = '00';
export const PAGE_WORDS = `p.\u00a0${UNKNOWN_PAGE}`;

export const LEAST_TYPE = 8;

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function placed(items: Item[], x: number, y: number, scale = 1): GroupItem {
  return { kind: 'group', items, x, y, scale };
}

export function textAt(text: string, x: number, y: number, type: Type, align?: 0.5 | 1): TextItem {
  return { kind: 'text', text, x, y, ...type, align };
}

export function inCapitals(line: TextItem): TextItem {
  return { ...line, text: line.text.toUpperCase(), reads: line.text };
}

export function capOf({ cap, dash }: Paint): 'butt' | 'round' {
  return cap ?? (dash?.length ? 'butt' : 'round');
}

export function polyline(points: readonly Point[], paint: Paint): PathItem {
  const d = `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join('L')}`;
  return { kind: 'path', d: paint.fill ? `${d}Z` : d, ...paint };
}

export function rectangle(box: Box, paint: Paint, radius = 0): PathItem {
  const r = rounded(Math.min(radius, box.width / 2, box.height / 2));
  const [across, down] = [rounded(box.width - 2 * r), rounded(box.height - 2 * r)];
  const corner = (x: number, y: number): string => (r ? `a${r} ${r} 0 0 1 ${x * r} ${y * r}` : '');
  const top = `M${rounded(box.x + r)} ${rounded(box.y)}h${across}${corner(1, 1)}`;
  const d = `${top}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
  return { kind: 'path', d, ...paint };
}
