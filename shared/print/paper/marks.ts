import { EMBLEM_SIZE, emblemDrawing, type EmblemPaths } from '../../emblems/drawing';
import { centreOf } from '../../geometry/boxes';
import type { Point } from '../../geometry/points';
import {
  baselineOf,
  patternOf,
  TRACKING,
  type Mark,
  type Stroke,
  type TextMark,
} from '../../scene/marks';
import type { Palette } from '../../scene/styles';
import { SYMBOL_SIZE, SYMBOL_WEIGHT, SYMBOLS } from '../../scene/symbols';
import type { SymbolName } from '../../views/symbol-names';
import {
  inCapitals,
  placed,
  polyline,
  rectangle,
  textAt,
  type Item,
  type Paint,
  type TextItem,
} from './page';

export function symbolAt(name: SymbolName, centre: Point, size: number, colour: string): Item {
  const { stroke, fill } = SYMBOLS[name];
  const paths: Item[] = [{ kind: 'path', d: stroke, stroke: colour, weight: SYMBOL_WEIGHT }];
  if (fill) paths.push({ kind: 'path', d: fill, fill: colour });
  return placed(paths, centre.x, centre.y, size / SYMBOL_SIZE);
}

export function linesOfMark(mark: TextMark, inks: Palette): TextItem[] {
  const { face, size, box } = mark;
  const type = {
    face,
    size,
    colour: inks[mark.ink],
    ...(face === 'display' && { tracking: TRACKING * size }),
  };
  return mark.lines
    .map((line, index) => textAt(line, box.x + box.width / 2, baselineOf(mark, index), type, 0.5))
    .map((line) => (face === 'display' ? inCapitals(line) : line));
}

function paintOf(stroke: Stroke | undefined, inks: Palette): Paint {
  if (!stroke) return {};
  const { dashes, cap } = patternOf(stroke);
  return { stroke: inks[stroke.ink], weight: stroke.weight, dash: dashes, cap };
}

/** One of the scene's marks in ink, still in map units. */
export function itemsOfMark(mark: Mark, inks: Palette, emblems: EmblemPaths): Item[] {
  switch (mark.kind) {
    case 'text':
      return linesOfMark(mark, inks);
    case 'symbol':
      return [symbolAt(mark.symbol, centreOf(mark.box), mark.box.width, inks[mark.ink])];
    case 'emblem': {
      const { d, weight } = emblemDrawing(mark.emblem, mark.seed, emblems) ?? {};
      const paint = weight ? { stroke: inks[mark.ink], weight } : { fill: inks[mark.ink] };
      return d
        ? [
            placed(
              [{ kind: 'path', d, ...paint }],
              mark.box.x,
              mark.box.y,
              mark.box.width / EMBLEM_SIZE,
            ),
          ]
        : [];
    }
    case 'line':
      return mark.strokes.map((stroke) => polyline(mark.points, paintOf(stroke, inks)));
    default: {
      const paint = { ...paintOf(mark.stroke, inks), fill: mark.fill && inks[mark.fill] };
      if (mark.kind === 'box') return [rectangle(mark.box, paint, mark.radius)];
      const d = mark.rings.map((ring) => `${polyline(ring, {}).d}Z`).join('');
      return d ? [{ kind: 'path', d, ...paint }] : [];
    }
  }
}
