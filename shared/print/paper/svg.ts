import type { FontName, Fonts } from './fonts';
import {
  capOf,
  rounded,
  type GroupItem,
  type Item,
  type Page,
  type PathItem,
  type TextItem,
} from './page';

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

/**
 * A page as SVG that needs no font: letters are outlines. Where `searchable`, each line also has
 * its words as unpainted text over them.
 */
export function svgOf(page: Page, fonts: Fonts, title: string, searchable = false): string {
  const definitions = new Map<string, string>();

  const lettersOf = (run: { font: FontName; text: string; x: number }, line: TextItem): string => {
    const scale = line.size / fonts.font(run.font).unitsPerEm;
    const uses = fonts.placedGlyphs(run, line).map(({ glyph, x, y }) => {
      const id = `${run.font}${glyph.id}`;
      if (!definitions.has(id)) definitions.set(id, `<path id="${id}" d="${glyph.path.toSVG()}"/>`);
      return `<use xlink:href="#${id}" x="${Math.round(x)}"${y ? ` y="${y}"` : ''}/>`;
    });
    const size = scale.toPrecision(4);
    return `<g fill="${line.colour}" transform="matrix(${size} 0 0 -${size} ${rounded(run.x)} ${rounded(line.y)})">${uses.join('')}</g>`;
  };

  const textOf = (line: TextItem): string => {
    const runs = fonts.laidOut(line);
    const letters = runs.map((run) => lettersOf(run, line)).join('');
    if (!searchable || !runs[0]) return letters;
    const place = `x="${rounded(runs[0].x)}" y="${rounded(line.y)}" textLength="${rounded(fonts.width(line.text, line))}"`;
    return `${letters}<text ${place} font-size="${rounded(line.size)}" opacity="0">${escaped(line.reads ?? line.text)}</text>`;
  };

  const groupOf = ({ x, y, scale = 1, clip, items }: GroupItem): string => {
    const id = `clip${definitions.size}`;
    if (clip) {
      const box = Object.entries(clip).map(([name, value]) => `${name}="${rounded(value)}"`);
      definitions.set(id, `<clipPath id="${id}"><rect ${box.join(' ')}/></clipPath>`);
    }
    const transform = `translate(${rounded(x)} ${rounded(y)})${scale === 1 ? '' : ` scale(${scale.toPrecision(8)})`}`;
    return `<g transform="${transform}"${clip ? ` clip-path="url(#${id})"` : ''}>\n${drawn(items)}</g>`;
  };

  const drawn = (items: Item[]): string =>
    items
      .map((item) => {
        if (item.kind === 'group') return `${groupOf(item)}\n`;
        if (item.kind === 'path') return `${pathOf(item)}\n`;
        return item.kind === 'text' ? `${textOf(item)}\n` : '';
      })
      .join('');

  const body = drawn(page.items);
  const [width, height] = [rounded(page.width), rounded(page.height)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}" font-family="Noto Sans, sans-serif" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escaped(title)}</title>`,
    `<defs>\n${[...definitions.values()].join('\n')}\n</defs>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `${body}</svg>\n`,
  ].join('\n');
}
