import type { Point } from '../../geometry/points';
import {
  baselineOf,
  dashPattern,
  type Ink,
  type Mark,
  type Palette,
  type TextMark,
} from '../../scene/marks';
import { SYMBOL_SIZE, SYMBOL_WEIGHT, SYMBOLS } from '../../scene/symbols';
import type { SymbolName } from '../../views/symbol-names';
import { placed, polyline, rectangle, textAt, type Item, type TextItem } from './page';

export function symbolAt(name: SymbolName, centre: Point, size: number, colour: string): Item {
  const { stroke, fill } = SYMBOLS[name];
  const paths: Item[] = [{ kind: 'path', d: stroke, stroke: colour, weight: SYMBOL_WEIGHT }];
  if (fill) paths.push({ kind: 'path', d: fill, fill: colour });
  return placed(paths, centre.x, centre.y, size / SYMBOL_SIZE);
}

export function linesOfMark(mark: TextMark, inks: Palette): TextItem[] {
  const type = {
    face: mark.bold ? 'bold' : 'regular',
    size: mark.size,
    colour: inks[mark.ink],
  } as const;
  return mark.lines.map((line, index) =>
    textAt(line, mark.box.x + mark.box.width / 2, baselineOf(mark, index), type, 0.5),
  );
}

/** One of the scene's marks in ink, still in map units. */
export function itemsOfMark(mark: Mark, inks: Palette): Item[] {
  const colour = (ink: Ink | undefined): string | undefined => ink && inks[ink];
  switch (mark.kind) {
    case 'text':
      return linesOfMark(mark, inks);
    case 'shape':
      return [polyline(mark.points, { fill: colour(mark.fill) })];
    case 'symbol': {
      const { x, y, width } = mark.box;
      return [symbolAt(mark.symbol, { x: x + width / 2, y: y + width / 2 }, width, inks[mark.ink])];
    }
    default: {
      const paint = {
        stroke: colour(mark.stroke),
        weight: mark.weight,
        dash: dashPattern(mark.dash, mark.weight),
      };
      if (mark.kind === 'line') return [polyline(mark.points, paint)];
      return [rectangle(mark.box, { ...paint, fill: colour(mark.fill) }, mark.radius)];
    }
  }
}
