import { boxAround, inflate, type Box, type Size } from '../../geometry/boxes';
import { SpatialIndex } from '../../geometry/spatial-index';
import { specksIn } from '../../scene/specks';
import { rectangle, rounded, type Item } from '../paper/page';
import type { Style } from '../paper/style';

/** From the edge of the paper: outside what most printers leave blank. */
const BORDER = { outer: 19, inner: 22.5 };
const SPECKS = { pitch: 13, most: 9000 };

/** The void's specks, kept off the lettering. */
export function speckled({ look }: Style, area: Box, keptClear: readonly Box[]): Item[] {
  const lettered = new SpatialIndex<true>();
  for (const box of keptClear) lettered.add(box, true);
  const pitch = Math.max(SPECKS.pitch, Math.sqrt((area.width * area.height) / SPECKS.most));
  const specks = specksIn(area, pitch).filter((speck) => !lettered.meets(boxAround(speck, 6)));
  return [false, true].flatMap((large): Item[] => {
    const d = specks
      .flatMap(({ x, y, isLarge }) => (isLarge === large ? `M${rounded(x)} ${rounded(y)}h.01` : []))
      .join('');
    return d ? [{ kind: 'path', d, stroke: look.inks.speck, weight: large ? 1.7 : 0.8 }] : [];
  });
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
