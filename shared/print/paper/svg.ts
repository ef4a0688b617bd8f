import type { Line } from '../manuscript';
import { capOf, rounded, type GroupItem, type Item, type Page, type PathItem } from './page';
import { widthOf } from './strip';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Characters that XML cannot hold become spaces. */
function escaped(text: string): string {
  return text.replace(/[&<>\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ESCAPES[character] ?? ' ');
}

function pathOf(path: PathItem): string {
  const { d, fill = 'none', stroke, weight = 1, dash } = path;
  const dashes = dash?.length ? ` stroke-dasharray="${dash.map(rounded).join(' ')}"` : '';
  const cap = capOf(path) === 'butt' ? ' stroke-linecap="butt"' : '';
  const line = stroke ? ` stroke="${stroke}" stroke-width="${rounded(weight)}"${dashes}${cap}` : '';
  return `<path d="${d}" fill="${fill}"${line}/>`;
}

function shapesIn(all: readonly Item[]): string {
  let clips = 0;
  function groupOf({ x, y, scale = 1, clip, items }: GroupItem): string {
    const inner = drawn(items);
    if (!inner) return '';
    const transform = `translate(${rounded(x)} ${rounded(y)})${scale === 1 ? '' : ` scale(${scale.toPrecision(8)})`}`;
    if (!clip) return `<g transform="${transform}">\n${inner}</g>\n`;
    const id = `clip${clips++}`;
    const box = Object.entries(clip).map(([name, value]) => `${name}="${rounded(value)}"`);
    return `<clipPath id="${id}"><rect ${box.join(' ')}/></clipPath><g transform="${transform}" clip-path="url(#${id})">\n${inner}</g>\n`;
  }
  function drawn(items: readonly Item[]): string {
    return items
      .map((item) => {
        if (item.kind === 'group') return groupOf(item);
        return item.kind === 'path' ? `${pathOf(item)}\n` : '';
      })
      .join('');
  }
  return drawn(all);
}

function framed(page: Page, ...content: string[]): string {
  const [width, height] = [rounded(page.width), rounded(page.height)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}" font-family="Noto Sans, sans-serif" stroke-linecap="round" stroke-linejoin="round">`,
    ...content,
    '</svg>\n',
  ].join('\n');
}

/** All of a page but its lines. */
export function shapesOf(page: Page): string {
  return framed(page, shapesIn(page.items));
}

function unpainted(line: Line & { reads?: string | undefined }): string {
  const { x, y, size, align = 0, text, reads = text } = line;
  const width = widthOf(text, line);
  return `<text x="${rounded(x - align * width)}" y="${y}" textLength="${rounded(width)}" font-size="${size}" opacity="0">${escaped(reads)}</text>`;
}

/** A page that needs no font: `letters` is SVG of its lines as outlines, and those lie unpainted over them for a search to find. */
export function svgOf(page: Page, title: string, letters: string, lines: readonly Line[]): string {
  return framed(
    page,
    `<title>${escaped(title)}</title>`,
    shapesIn(page.items),
    letters.slice(letters.indexOf('>', letters.indexOf('<svg')) + 1, letters.lastIndexOf('</svg>')),
    ...lines.map(unpainted),
  );
}
