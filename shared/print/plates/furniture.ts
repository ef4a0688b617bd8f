import { hashText } from '../../dice/hash';
import { boxAround, inflate, type Box } from '../../geometry/boxes';
import { SpatialIndex } from '../../geometry/spatial-index';
import { rectangle, rounded, type Item, type Size } from '../paper/page';
import type { Style } from '../paper/style';

/** From the edge of the paper: outside what most printers leave blank. */
const BORDER = { outer: 19, inner: 22.5 };
const SPECKS = { pitch: 13, share: 0.34, most: 9000 };

/** The void behind a map: faint specks on a grid, kept off its lettering. */
export function specksIn({ look }: Style, area: Box, keptClear: readonly Box[]): Item[] {
  const lettered = new SpatialIndex<true>();
  for (const box of keptClear) lettered.add(box, true);
  const pitch = Math.max(SPECKS.pitch, Math.sqrt((area.width * area.height) / SPECKS.most));
  const paths = ['', ''];
  for (let y = area.y + pitch / 2; y < area.y + area.height; y += pitch)
    for (let x = area.x + pitch / 2; x < area.x + area.width; x += pitch) {
      const chance = hashText(`${Math.round(x)} ${Math.round(y)}`) / 2 ** 32;
      if (chance < SPECKS.share && !lettered.meets(boxAround({ x, y }, 6)))
        paths[Number(chance < SPECKS.share / 14)] += `M${rounded(x)} ${rounded(y)}h.01`;
    }
  return paths.flatMap((d, large): Item[] =>
    d ? [{ kind: 'path', d, stroke: look.inks.speck, weight: large ? 1.7 : 0.8 }] : [],
  );
}

/** The whole page in the style's colour, with a double border. */
export function borderedPage({ look: { inks } }: Style, size: Size): Item[] {
  const page = { x: 0, y: 0, ...size };
  return [
    rectangle(page, { fill: inks.paper }),
    rectangle(inflate(page, -BORDER.outer), { stroke: inks.border, weight: 1.4 }),
    rectangle(inflate(page, -BORDER.inner), { stroke: inks.border, weight: 0.4 }),
  ];
}
