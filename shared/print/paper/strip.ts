import { measureByTable, wrapText } from '../../text/measure';
import { placed, type Item, type Type } from './page';

/** A band of a drawing, such as its title or its legend. */
export interface Strip {
  height: number;
  items: Item[];
}

export function space(height: number): Strip {
  return { height, items: [] };
}

export function stacked(strips: readonly Strip[]): Strip {
  const whole: Strip = space(0);
  for (const { height, items } of strips) {
    if (items.length) whole.items.push(placed(items, 0, whole.height));
    whole.height += height;
  }
  return whole;
}

export function widthOf(text: string, { size, face, tracking = 0 }: Omit<Type, 'colour'>): number {
  return measureByTable(text, size, face) + tracking * text.length;
}

/** One line, with an ellipsis if it is too long. */
export function shortened(text: string, type: Omit<Type, 'colour'>, width: number): string {
  return wrapText(text.slice(0, 400), { width, lines: 1 }, (line) => widthOf(line, type))[0] ?? '';
}
