import {
  baselineOf,
  dashPattern,
  type Depiction,
  type Mark,
  type Palette,
} from '../../shared/scene/marks';
import { SYMBOL_SIZE, SYMBOL_WEIGHT, SYMBOLS } from '../../shared/scene/symbols';

export type Pen = CanvasRenderingContext2D;

/** Text smaller than this on screen is not worth its cost. */
const LEAST_TEXT_PX = 3.5;
const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

export function fontOf(size: number, bold: boolean): string {
  return `${bold ? 700 : 400} ${size}px 'Noto Sans', 'Noto Sans SC', sans-serif`;
}

function trace(pen: Pen, mark: Extract<Mark, { kind: 'box' | 'line' | 'shape' }>): void {
  pen.beginPath();
  if (mark.kind === 'box')
    pen.roundRect(mark.box.x, mark.box.y, mark.box.width, mark.box.height, mark.radius);
  else for (const { x, y } of mark.points) pen.lineTo(x, y);
}

function paintMark(pen: Pen, mark: Mark, palette: Palette, zoom: number): void {
  if (mark.kind === 'text') {
    if (mark.size * zoom < LEAST_TEXT_PX) return;
    pen.font = fontOf(mark.size, mark.bold);
    pen.fillStyle = palette[mark.ink];
    mark.lines.forEach((line, index) =>
      pen.fillText(
        line,
        mark.box.x + mark.box.width / 2,
        baselineOf(mark, index),
        mark.box.width + 2,
      ),
    );
  } else if (mark.kind === 'symbol') {
    if (mark.box.width * zoom < LEAST_TEXT_PX) return;
    const { stroke, fill } = SYMBOLS[mark.symbol];
    pen.save();
    pen.translate(mark.box.x + mark.box.width / 2, mark.box.y + mark.box.height / 2);
    pen.scale(mark.box.width / SYMBOL_SIZE, mark.box.height / SYMBOL_SIZE);
    pen.strokeStyle = pen.fillStyle = palette[mark.ink];
    pen.lineWidth = SYMBOL_WEIGHT;
    pen.lineCap = 'round';
    pen.setLineDash([]);
    pen.stroke(pathOf(stroke));
    if (fill) pen.fill(pathOf(fill));
    pen.restore();
  } else {
    trace(pen, mark);
    if (mark.kind !== 'line' && mark.fill) {
      pen.fillStyle = palette[mark.fill];
      pen.fill();
    }
    if (mark.kind === 'shape' || !mark.stroke) return;
    pen.strokeStyle = palette[mark.stroke];
    pen.lineWidth = Math.max(mark.weight, 0.75 / zoom);
    pen.setLineDash(dashPattern(mark.dash, mark.weight));
    pen.stroke();
  }
}

/** The pen is already in map units. */
export function paintDepiction(
  pen: Pen,
  depiction: Depiction,
  palette: Palette,
  zoom: number,
): void {
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  for (const mark of depiction.marks) paintMark(pen, mark, palette, zoom);
}

/** A glow round a place, or along a link, to go under the depiction. */
export function paintHalo(pen: Pen, depiction: Depiction, colour: string, width: number): void {
  pen.save();
  pen.strokeStyle = colour;
  pen.lineJoin = pen.lineCap = 'round';
  pen.setLineDash([]);
  for (const mark of depiction.marks) {
    if (mark.kind !== 'box' && mark.kind !== 'line' && depiction.kind !== 'caption') continue;
    trace(
      pen,
      'points' in mark || mark.kind === 'box'
        ? mark
        : {
            kind: 'box',
            box: depiction.bounds,
            radius: 4,
            fill: undefined,
            stroke: undefined,
            weight: 0,
            dash: 'solid',
          },
    );
    pen.lineWidth =
      ('weight' in mark ? mark.weight : 0) + (depiction.kind === 'caption' ? width / 2 : 2 * width);
    pen.stroke();
  }
  pen.restore();
}
