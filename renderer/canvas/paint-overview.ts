import { centreOf, hull, inflate, overlaps, type Box } from '../../shared/geometry/boxes';
import type { Segment } from '../../shared/geometry/lines';
import { clamp } from '../../shared/geometry/points';
import type { Palette } from '../../shared/scene/marks';
import type { Overview, Region } from '../../shared/scene/overview';
import { measureNotoSans, wrapText } from '../../shared/text/measure';
import { fontOf, type Pen } from './paint';

/** Below this zoom, cards are too small to read and the overview takes their place. */
export const OVERVIEW_BELOW = 0.27;
const MOST_CARDS = 4000;
/** With more nodes than this in view, only their outlines are worth drawing. */
const CROWD = 150;
const HEADINGS_FROM = 0.17;
const MOST_SQUEEZE = 1.6;

interface OverviewStyle {
  names?: boolean;
  fillOf?: (level: number | undefined) => string;
}

interface Painting {
  pen: Pen;
  area: Box;
  zoom: number;
  palette: Palette;
  fillOf(level: number | undefined): string;
}

function strokeLines({ pen, area }: Painting, lines: readonly Segment[]): void {
  for (const [a, b] of lines) {
    if (!overlaps(area, inflate(hull([a, b]), 1))) continue;
    pen.beginPath();
    pen.moveTo(a.x, a.y);
    pen.lineTo(b.x, b.y);
    pen.stroke();
  }
}

function isTiny({ width }: Box, zoom: number): boolean {
  return width * zoom < 24;
}

function paintRegion({ pen, zoom, palette, fillOf }: Painting, { box, level }: Region): void {
  const fill = fillOf(level);
  if (isTiny(box, zoom)) {
    pen.fillStyle = fill === palette.region ? palette.cardEdge : fill;
    pen.fillRect(box.x, box.y, box.width, box.height);
    return;
  }
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, 6 / zoom);
  pen.fill();
  pen.stroke();
}

function paintSketches(painting: Painting, regions: readonly Region[]): void {
  const { pen, area, palette } = painting;
  pen.fillStyle = pen.strokeStyle = palette.cardEdge;
  pen.globalAlpha = 0.6;
  let cardsLeft = MOST_CARDS;
  for (const region of regions) {
    if (cardsLeft <= 0) break;
    const { cards, barriers } = region.sketch();
    if (barriers.length <= cardsLeft) strokeLines(painting, barriers);
    for (const card of cards)
      if (overlaps(card, area) && cardsLeft-- > 0)
        pen.fillRect(card.x, card.y, card.width, card.height);
  }
  pen.globalAlpha = 1;
}

/** Whether a node has room for a heading above its frames. If not, its name takes their place. */
function isRoomy({ width, height }: Box, zoom: number): boolean {
  return zoom >= HEADINGS_FROM || (width * zoom > 150 && height * zoom > 110);
}

function paintName({ pen, zoom, palette, fillOf }: Painting, { box, name, level }: Region): void {
  const [width, height] = [box.width * zoom, box.height * zoom];
  if (width < 36 || height < 16) return;
  const heads = isRoomy(box, zoom);
  const size = width < 90 ? 10 : 12.5;
  const pitch = size * 1.2;
  const rows = heads ? 1 : Math.floor((height - 2) / pitch);
  const levels = level === undefined ? [] : [`L${level}`];
  const room = { width: width - (heads ? 34 : 4), lines: Math.min(rows, 3) };
  // A long word is squeezed a little, which reads better than breaking it.
  const longest = Math.max(...name.split(' ').map((word) => measureNotoSans(word, size, true)));
  const loose = { ...room, width: clamp(longest + 1, room.width, room.width * MOST_SQUEEZE) };
  const words = wrapText(name, loose, (line) => measureNotoSans(line, size, true));
  const lines = heads ? [[...words, ...levels].join(' · ')] : [...words, ...levels].slice(0, rows);
  const { x, y } = centreOf(box);
  const top = heads ? box.y + 2 / zoom : y - (lines.length * pitch) / 2 / zoom;
  pen.font = fontOf(size / zoom, true);
  pen.strokeStyle = fillOf(level);
  lines.forEach((line, index) => {
    const baseline = top + ((index + 0.8) * pitch) / zoom;
    pen.fillStyle = index < words.length ? palette.text : palette.muted;
    const most = (width - 4) / zoom;
    if (heads) pen.strokeText(line, x, baseline, most);
    pen.fillText(line, x, baseline, most);
  });
}

export function paintOverview(
  pen: Pen,
  { nodes, conduits }: Overview,
  area: Box,
  zoom: number,
  palette: Palette,
  { names = true, fillOf = () => palette.region }: OverviewStyle = {},
): void {
  const painting = { pen, area, zoom, palette, fillOf };
  const seen = nodes.filter(({ box }) => overlaps(box, area));
  const named = seen.filter(({ name }) => name);
  const isCrowded = seen.length > CROWD;
  pen.setLineDash([]);
  pen.strokeStyle = palette.conduit;
  pen.lineWidth = (isCrowded || !names ? 1 : 2) / zoom;
  strokeLines(
    painting,
    conduits.flatMap(([first, ...others]) =>
      others.map((other): Segment => [centreOf((first ?? other).box), centreOf(other.box)]),
    ),
  );

  pen.strokeStyle = palette.cardEdge;
  pen.lineWidth = 1 / zoom;
  for (const region of named) paintRegion(painting, region);
  paintSketches(
    painting,
    seen.filter(
      ({ name, box }) => !name || isRoomy(box, zoom) || !(names || isCrowded || isTiny(box, zoom)),
    ),
  );

  if (!names) return;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = 3 / zoom;
  for (const region of named) paintName(painting, region);
}
