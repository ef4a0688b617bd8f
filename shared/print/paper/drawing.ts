import type { Box } from '../../geometry/boxes';
import type { Artwork, Drawing, Line } from '../manuscript';
import { rounded, type Item, type Page } from './page';
import { shapesOf } from './svg';

/** Lies over letters that are shapes, for a search or a copy to find. */
const UNPAINTED = '#00000000';

/** The files of one publication. */
export type Portfolio = Map<string, Artwork>;

interface Flattened {
  lines: (Line & { reads?: string | undefined; outlined?: true | undefined })[];
  links: Drawing['links'];
}

/** The lines and links of a page, taken out of their groups. */
export function flattened({ items: all }: Page): Flattened {
  const found: Flattened = { lines: [], links: [] };
  function visit(items: readonly Item[], left: number, top: number, by: number, clip?: Box): void {
    const onPage = ({ x, y, width, height }: Box, scale = by): Box => ({
      x: rounded(left + x * scale),
      y: rounded(top + y * scale),
      width: rounded(width * scale),
      height: rounded(height * scale),
    });
    for (const item of items) {
      if (item.kind === 'link') found.links.push({ to: item.to, box: onPage(item.box) });
      else if (item.kind === 'text') {
        const { kind: _, size, tracking, ...line } = item;
        const { x, y, width, height } = onPage({ ...line, width: size, height: tracking ?? 0 });
        found.lines.push({ ...line, x, y, size: width, tracking: height, clip });
      } else if (item.kind === 'group') {
        const { x, y, scale = 1 } = item;
        const cut = item.clip && {
          x: x + item.clip.x * scale,
          y: y + item.clip.y * scale,
          width: item.clip.width * scale,
          height: item.clip.height * scale,
        };
        visit(item.items, left + x * by, top + y * by, by * scale, cut ? onPage(cut) : clip);
      }
    }
  }
  visit(all, 0, 0, 1);
  return found;
}

export function filed(portfolio: Portfolio, artwork: Artwork): string {
  const name = `art${portfolio.size}.svg`;
  portfolio.set(name, artwork);
  return name;
}

/** A page as the template takes it: its shapes in a file, with its lines and links over them. */
export function drawingOf(portfolio: Portfolio, page: Page, alt: string): Drawing {
  const { width, height } = page;
  const { lines, links } = flattened(page);
  const drawn = lines.filter(({ reads, outlined }) => reads ?? outlined);
  const layers = [
    filed(portfolio, { svg: shapesOf(page) }),
    ...(drawn.length ? [filed(portfolio, { lettering: { width, height, lines: drawn } })] : []),
  ];
  const read = lines.flatMap(({ reads, outlined, clip: _, ...line }): Line[] => {
    if (outlined) return [];
    return [reads ? { ...line, text: reads, tracking: 0, colour: UNPAINTED } : line];
  });
  return { width, height, layers, lines: read, links, alt };
}
