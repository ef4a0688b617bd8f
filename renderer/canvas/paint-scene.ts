import { inflate, overlaps, type Box } from '../../shared/geometry/boxes';
import { boundsOf, LAYERS, type Depiction, type Label } from '../../shared/scene/marks';
import { readableAt, type Shown } from '../../shared/scene/readable';
import { specksIn } from '../../shared/scene/specks';
import { outlineOf, paintMark, paintText, transformed, type Pen } from './paint';
import type { ScreenPalette } from './palettes';

/** What all painting of a map needs. */
export interface Easel {
  pen: Pen;
  area: Box;
  zoom: number;
  palette: ScreenPalette;
}

/** A label with what it belongs to. */
export interface Owned {
  label: Label;
  owner: Pick<Depiction, 'tint' | 'level'> & { id: Depiction['id'] | undefined };
}

export type ShownLabel = Shown<Owned>;

/** From further out, signs and numbers are specks that only blur their discs. */
const DETAILS_FROM = 0.16;
const SPECK_PITCH_PX = 26;

export function labelsAt(depictions: readonly Depiction[], zoom: number): ShownLabel[] {
  const entries = depictions.flatMap((owner) => owner.labels.map((label) => ({ label, owner })));
  const discs = depictions.flatMap(({ layer, body, ends }) =>
    layer === LAYERS.disc ? [boundsOf(body)] : ends.flatMap(({ head }) => head ?? []),
  );
  return readableAt(entries, discs, zoom);
}

export function paintVoid({ pen, area, zoom, palette }: Easel): void {
  pen.fillStyle = palette.speck;
  // A power of two, so that the specks keep their places in the world as the zoom changes a little.
  for (const { x, y, isLarge } of specksIn(
    area,
    2 ** Math.round(Math.log2(SPECK_PITCH_PX / zoom)),
  )) {
    const size = (isLarge ? 2.4 : 1.2) / zoom;
    pen.fillRect(x, y, size, size);
  }
}

export function paintBodies(
  { pen, area, zoom, palette }: Easel,
  depictions: readonly Depiction[],
): void {
  for (const depiction of depictions) {
    if (!overlaps(depiction.bounds, area)) continue;
    for (const mark of depiction.body) paintMark(pen, mark, palette.inksOf(depiction), zoom);
  }
}

export function paintDetails(
  { pen, area, zoom, palette }: Easel,
  depictions: readonly Depiction[],
): void {
  for (const depiction of depictions) {
    if (!overlaps(depiction.bounds, area) || (zoom < DETAILS_FROM && depiction.kind !== 'vertice'))
      continue;
    for (const mark of depiction.details) paintMark(pen, mark, palette.inksOf(depiction), zoom);
  }
}

export function paintLabels(
  { pen, area, zoom, palette }: Easel,
  labels: readonly ShownLabel[],
): void {
  for (const { entry, label, box, scale } of labels) {
    if (!overlaps(box, area)) continue;
    const inks = palette.inksOf(entry.owner);
    const corner = { x: box.x - label.box.x * scale, y: box.y - label.box.y * scale };
    transformed(pen, corner, scale, () => {
      for (const mark of label.marks) {
        // Enlarged, it covers what it cannot help, so a halo takes the place of its backing.
        const isBacking = mark.kind === 'box' && mark.fill === 'paper';
        if (scale > 1 && mark.kind === 'text' && mark.ink !== 'paper')
          paintText(pen, mark, inks, zoom * scale, inks[mark.ink === 'text' ? 'land' : 'paper']);
        else if (scale === 1 || !isBacking) paintMark(pen, mark, inks, zoom * scale);
      }
    });
  }
}

/** A glow round a place or along a link, so many pixels wide. */
export function paintGlow(
  { pen, zoom }: Pick<Easel, 'pen' | 'zoom'>,
  depiction: Depiction,
  colour: string,
  pixels: number,
): void {
  const { kind, body, bounds } = depiction;
  // Its own rim: not the discs behind a stack, nor a ring inside, nor ripples.
  const rim = body.findLast((mark) => 'fill' in mark && mark.fill);
  const marks = rim
    ? [rim]
    : kind === 'caption'
      ? [{ kind: 'box', box: bounds, radius: 6 } as const]
      : body;
  pen.strokeStyle = colour;
  pen.lineJoin = 'round';
  pen.lineCap = 'butt';
  pen.setLineDash([]);
  for (const mark of marks) {
    if (mark.kind !== 'box' && mark.kind !== 'line' && mark.kind !== 'shape') continue;
    const width = pixels / zoom;
    pen.lineWidth = (mark.kind === 'line' ? (mark.strokes[0]?.weight ?? 0) : 0) + width;
    // A disc's glow lies outside its rim, so that the rim can still be read.
    const aside = width / 2 + 1.5;
    pen.stroke(
      outlineOf(
        mark.kind === 'box'
          ? { ...mark, box: inflate(mark.box, aside), radius: mark.radius + aside }
          : mark,
      ),
    );
  }
}
