import type { Box } from '../../shared/layout/geometry';
import { centreOf, overlaps } from '../../shared/scene/plane';
import type { Palette } from '../../shared/scene/marks';
import { measureNotoSans, wrapText } from '../../shared/text/measure';
import type { Overview } from '../../shared/scene/overview';
import { fontOf, type Pen } from './paint';

/** Below this zoom, cards are too small to read and the overview takes their place. */
export const OVERVIEW_BELOW = 0.27;
const MOST_CARDS = 4000;
const NAME_PX = 13;

interface OverviewStyle {
  names?: boolean;
  fillOf?: (level: number | undefined) => string;
}

export function paintOverview(
  pen: Pen,
  { nodes, conduits }: Overview,
  area: Box,
  zoom: number,
  palette: Palette,
  { names = true, fillOf = () => palette.region }: OverviewStyle = {},
): void {
  const seen = nodes.filter(({ box }) => overlaps(box, area));
  const isTiny = (box: Box): boolean => box.width * zoom < 24;
  pen.setLineDash([]);
  pen.strokeStyle = palette.conduit;
  pen.lineWidth = (seen.length > 150 || !names ? 1 : 2) / zoom;
  for (const [first, ...others] of conduits) {
    for (const other of first ? others : []) {
      const [a, b] = [centreOf((first ?? other).box), centreOf(other.box)];
      if (
        !overlaps(area, {
          x: Math.min(a.x, b.x),
          y: Math.min(a.y, b.y),
          width: Math.abs(a.x - b.x) + 1,
          height: Math.abs(a.y - b.y) + 1,
        })
      )
        continue;
      pen.beginPath();
      pen.moveTo(a.x, a.y);
      pen.lineTo(b.x, b.y);
      pen.stroke();
    }
  }

  pen.strokeStyle = palette.cardEdge;
  pen.lineWidth = 1 / zoom;
  for (const { box, level, name } of seen) {
    if (!name) continue;
    pen.fillStyle =
      isTiny(box) && fillOf(level) === palette.region ? palette.cardEdge : fillOf(level);
    if (isTiny(box)) pen.fillRect(box.x, box.y, box.width, box.height);
    else {
      pen.beginPath();
      pen.roundRect(box.x, box.y, box.width, box.height, 6 / zoom);
      pen.fill();
      pen.stroke();
    }
  }

  pen.fillStyle = palette.regionEdge;
  let cardsLeft = MOST_CARDS;
  for (const node of seen) {
    if (cardsLeft <= 0 || (node.name && (isTiny(node.box) || seen.length > 150))) continue;
    for (const card of node.cards())
      if (overlaps(card, area) && cardsLeft-- > 0)
        pen.fillRect(card.x, card.y, card.width, card.height);
  }

  if (!names) return;
  pen.textAlign = 'center';
  pen.font = fontOf(NAME_PX / zoom, true);
  pen.lineJoin = 'round';
  pen.lineWidth = 5 / zoom;
  for (const { box, name, level } of seen) {
    if (!name || box.width * zoom < 56 || box.height * zoom < 36) continue;
    const room = { width: box.width * zoom - 8, lines: box.height * zoom < 54 ? 1 : 2 };
    const lines = [
      ...wrapText(name, room, (line) => measureNotoSans(line, NAME_PX, true)),
      ...(level === undefined ? [] : [`L${level}`]),
    ];
    const { x, y } = centreOf(box);
    pen.strokeStyle = fillOf(level);
    lines.forEach((line, index) => {
      const baseline = y + ((index - lines.length / 2 + 0.8) * NAME_PX * 1.25) / zoom;
      pen.fillStyle =
        level !== undefined && index === lines.length - 1 ? palette.muted : palette.text;
      pen.strokeText(line, x, baseline);
      pen.fillText(line, x, baseline);
    });
  }
}
