import type { Box, Size } from '../../geometry/boxes';
import type { Point } from '../../geometry/points';

// Finished pages, in points from the top left. The PDF, SVG, PNG, preview and printer all draw these.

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

export type Face = 'regular' | 'bold' | 'italic' | 'boldItalic' | 'display';

export interface Type {
  face: Face;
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
  /** The share of its width that lies left of `x`. */
  align?: 0.5 | 1 | undefined;
  /** Its last digits stand in for the number of the page that holds this anchor. */
  pageOf?: string | undefined;
}

export interface LinkItem {
  kind: 'link';
  box: Box;
  to: string;
}

/** A place that links and page numbers lead to. With a title it is a bookmark too. */
export interface AnchorItem extends Point {
  kind: 'anchor';
  name: string;
  bookmark?: { title: string; nested: boolean };
}

export interface GroupItem extends Point {
  kind: 'group';
  items: Item[];
  scale?: number;
  /** In the units of its items. */
  clip?: Box;
}

export type Item = PathItem | TextItem | LinkItem | AnchorItem | GroupItem;

export interface Page extends Size {
  items: Item[];
}

export interface Publication {
  title: string;
  pages: Page[];
  notes: string[];
  /** Set where a sheet had to shrink its type under the least that reads well. */
  tooSmall?: boolean;
}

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

/** `y` is where a reader that jumps to it puts the top of its window. */
export function bookmark(name: string, title: string, y: number, nested = false): AnchorItem {
  return { kind: 'anchor', name, x: 0, y, bookmark: { title, nested } };
}

export function polyline(points: readonly Point[], paint: Paint): PathItem {
  const d = `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join('L')}`;
  return { kind: 'path', d: paint.fill ? `${d}Z` : d, ...paint };
}

export function rule(x: number, y: number, width: number, stroke: string, weight = 0.5): PathItem {
  return polyline(
    [
      { x, y },
      { x: x + width, y },
    ],
    { stroke, weight },
  );
}

export function rectangle(box: Box, paint: Paint, radius = 0): PathItem {
  const r = rounded(Math.min(radius, box.width / 2, box.height / 2));
  const [across, down] = [rounded(box.width - 2 * r), rounded(box.height - 2 * r)];
  const corner = (x: number, y: number): string => (r ? `a${r} ${r} 0 0 1 ${x * r} ${y * r}` : '');
  const top = `M${rounded(box.x + r)} ${rounded(box.y)}h${across}${corner(1, 1)}`;
  const d = `${top}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
  return { kind: 'path', d, ...paint };
}

/** Visits everything but groups. `toPage` says where a point of the item lies on the page. */
export function eachItem(
  items: readonly Item[],
  visit: (item: Exclude<Item, GroupItem>, toPage: (point: Point) => Point) => void,
  toPage = (point: Point): Point => point,
): void {
  for (const item of items) {
    if (item.kind !== 'group') visit(item, toPage);
    else {
      const { x, y, scale = 1 } = item;
      eachItem(item.items, visit, (at) => toPage({ x: x + at.x * scale, y: y + at.y * scale }));
    }
  }
}
