import { EMBLEM_SIZE, emblemDrawing } from '../../shared/emblems/drawing';
import { centreOf, type Box } from '../../shared/geometry/boxes';
import type { Point } from '../../shared/geometry/points';
import {
  baselineOf,
  patternOf,
  TRACKING,
  type BoxMark,
  type EmblemMark,
  type LineMark,
  type Mark,
  type ShapeMark,
  type Stroke,
  type SymbolMark,
  type TextMark,
} from '../../shared/scene/marks';
import type { Palette } from '../../shared/scene/styles';
import { SYMBOL_SIZE, SYMBOL_WEIGHT, SYMBOLS } from '../../shared/scene/symbols';
import type { MapFace } from '../../shared/text/measure';
import { emblems } from '../ui/emblems.svelte';

// The scene's marks on a canvas. The pen is already in map units.

export type Pen = CanvasRenderingContext2D;

/** What is smaller than this on screen is not worth its cost. */
const LEAST_PX = { text: 5, symbol: 5, emblem: 8, dashes: 1.6, line: 0.8 };
const HALO_PX = 3.5;
const FONTS: Record<MapFace, string> = {
  regular: '400',
  bold: '700',
  italic: 'italic 400',
  display: '700',
};

const symbolPaths = new Map<string, Path2D>();
const outlines = new WeakMap<Mark, Path2D>();
const emblemPaths = new WeakMap<EmblemMark, { path: Path2D; weight: number | undefined }>();

export function fontOf(size: number, face: MapFace): string {
  return `${FONTS[face]} ${size}px ${face === 'display' ? "'Jura', " : ''}'Noto Sans', 'Noto Sans SC', sans-serif`;
}

export function outlineOf(mark: BoxMark | LineMark | ShapeMark): Path2D {
  const known = outlines.get(mark);
  if (known) return known;
  const path = new Path2D();
  if (mark.kind === 'box')
    path.roundRect(
      mark.box.x,
      mark.box.y,
      mark.box.width,
      mark.box.height,
      Math.max(0, mark.radius),
    );
  else
    for (const points of mark.kind === 'line' ? [mark.points] : mark.rings) {
      for (const [index, { x, y }] of points.entries()) path[index ? 'lineTo' : 'moveTo'](x, y);
      if (mark.kind === 'shape') path.closePath();
    }
  outlines.set(mark, path);
  return path;
}

function paintStroke(pen: Pen, path: Path2D, stroke: Stroke, inks: Palette, zoom: number): void {
  const { dashes, cap } = patternOf(stroke);
  const isTooFine = (dashes[1] ?? Infinity) * zoom < LEAST_PX.dashes;
  if (isTooFine && (stroke.ink === 'ripple' || stroke.ink === 'bead')) return;
  pen.strokeStyle = inks[stroke.ink];
  pen.lineWidth =
    stroke.ink === 'ripple' ? stroke.weight : Math.max(stroke.weight, LEAST_PX.line / zoom);
  // A ripple's dots are too small to be seen as square, and square ones are far quicker.
  const isFine = stroke.ink === 'ripple' && cap === 'round';
  pen.lineCap = isFine ? 'butt' : cap;
  pen.setLineDash(isFine ? [stroke.weight, (dashes[1] ?? 0) - stroke.weight] : dashes);
  pen.stroke(path);
}

/** Paints with the pen moved and scaled. Saving and restoring the pen instead would leave far more garbage. */
export function transformed(pen: Pen, { x, y }: Point, scale: number, paint: () => void): void {
  pen.transform(scale, 0, 0, scale, x, y);
  paint();
  pen.transform(1 / scale, 0, 0, 1 / scale, -x / scale, -y / scale);
}

/** Makes the pen's units those of a drawing `size` across, which fills a square box. */
function within(pen: Pen, box: Box, size: number, colour: string, paint: () => void): void {
  pen.strokeStyle = pen.fillStyle = colour;
  pen.lineCap = 'round';
  pen.setLineDash([]);
  transformed(pen, box, box.width / size, paint);
}

function paintSymbol(pen: Pen, { box, symbol, ink }: SymbolMark, inks: Palette): void {
  const pathOf = (data: string): Path2D => {
    const path = symbolPaths.get(data) ?? new Path2D(data);
    symbolPaths.set(data, path);
    return path;
  };
  const { stroke, fill } = SYMBOLS[symbol];
  within(pen, { ...box, ...centreOf(box) }, SYMBOL_SIZE, inks[ink], () => {
    pen.lineWidth = SYMBOL_WEIGHT;
    pen.stroke(pathOf(stroke));
    if (fill) pen.fill(pathOf(fill));
  });
}

function paintEmblem(pen: Pen, mark: EmblemMark, inks: Palette): void {
  if (!emblemPaths.has(mark)) {
    const drawing = emblemDrawing(mark.emblem, mark.seed, emblems.paths);
    if (drawing) emblemPaths.set(mark, { path: new Path2D(drawing.d), weight: drawing.weight });
  }
  const { path, weight } = emblemPaths.get(mark) ?? {};
  if (!path) return;
  within(pen, mark.box, EMBLEM_SIZE, inks[mark.ink], () => {
    if (!weight) return pen.fill(path);
    pen.lineWidth = weight;
    pen.stroke(path);
  });
}

/** A `halo` of that colour keeps it legible over whatever it covers. */
export function paintText(
  pen: Pen,
  mark: TextMark,
  inks: Palette,
  zoom: number,
  halo?: string,
): void {
  const { box, size, face } = mark;
  pen.font = fontOf(size, face);
  if (face === 'display') pen.letterSpacing = `${TRACKING * size}px`;
  pen.textAlign = 'center';
  pen.fillStyle = inks[mark.ink];
  for (const [index, line] of mark.lines.entries()) {
    const text = [
      face === 'display' ? line.toUpperCase() : line,
      box.x + box.width / 2,
      baselineOf(mark, index),
      box.width + 2,
    ] as const;
    if (halo) {
      pen.strokeStyle = halo;
      pen.lineWidth = HALO_PX / zoom;
      pen.setLineDash([]);
      pen.strokeText(...text);
    }
    pen.fillText(...text);
  }
  if (face === 'display') pen.letterSpacing = '0px';
}

export function paintMark(pen: Pen, mark: Mark, inks: Palette, zoom: number): void {
  pen.lineJoin = 'round';
  if (mark.kind === 'text') {
    if (mark.size * zoom >= LEAST_PX.text) paintText(pen, mark, inks, zoom);
  } else if (mark.kind === 'symbol') {
    if (mark.box.width * zoom >= LEAST_PX.symbol) paintSymbol(pen, mark, inks);
  } else if (mark.kind === 'emblem') {
    if (mark.box.width * zoom >= LEAST_PX.emblem) paintEmblem(pen, mark, inks);
  } else if (mark.kind === 'line') {
    for (const stroke of mark.strokes) paintStroke(pen, outlineOf(mark), stroke, inks, zoom);
  } else {
    if (mark.fill) {
      pen.fillStyle = inks[mark.fill];
      pen.fill(outlineOf(mark));
    }
    if (mark.stroke) paintStroke(pen, outlineOf(mark), mark.stroke, inks, zoom);
  }
}
