import { parseXml } from '@rgrove/parse-xml';
import { execFileSync } from 'node:child_process';
import { runExport } from '../../electron/host/export-job';
import { exportSettingsSchema } from '../../shared/export/settings';
import { playerView } from '../../shared/views/player-view';
import { fileWith } from './scratch';

/** What the export dialog and the command line would write. */
export async function exported(map, { only = undefined, ...choices } = {}) {
  const settings = exportSettingsSchema.parse(choices);
  const source = settings.audience === 'players' ? playerView(map) : map;
  const made = await runExport({ source, settings, only });
  if (!made.ok) throw new Error(made.reason);
  return made.value;
}

export function tool(name: string, ...args: string[]): string {
  return execFileSync(name, args, { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
}

export function elementsIn(parent, name: string) {
  return (parent.children ?? []).flatMap((child) =>
    child.name === name ? [child] : elementsIn(child, name),
  );
}

/** An exported PDF as Poppler reads it. */
export async function readPdf(map, choices = {}) {
  const { output, notes } = await exported(map, choices);
  const path = fileWith('export.pdf', output);
  const boxes = parseXml(tool('pdftotext', '-bbox', path, '-'));
  const pages = elementsIn(boxes, 'page').map((page) => {
    const words = elementsIn(page, 'word').map(({ text, attributes: at }) => ({
      text,
      left: +at.xMin,
      right: +at.xMax,
      top: +at.yMin,
      bottom: +at.yMax,
    }));
    return { width: +page.attributes.width, height: +page.attributes.height, words };
  });
  const texts = tool('pdftotext', '-raw', path, '-')
    .split('\f')
    .slice(0, -1)
    .map((text) => text.replace(/\s+/g, ' '));
  return { path, notes, pages, texts, text: texts.join(' ') };
}

const MARGIN = 36;
const TOUCH = 0.5;

/** Words that lie on one another or leave the margins, and pages with next to nothing on them. */
export function faultsOn(pages): string[] {
  return pages.flatMap(({ width, height, words }, index) => {
    const faults = words.flatMap((word, at) => {
      const { text, left, right, top, bottom } = word;
      const isOutside = Math.min(left, top, width - right, height - bottom) < MARGIN;
      const covered = words
        .slice(at + 1)
        .filter(
          (other) =>
            Math.min(right, other.right) - Math.max(left, other.left) > TOUCH &&
            Math.min(bottom, other.bottom) - Math.max(top, other.top) > TOUCH,
        );
      return [
        ...(isOutside ? [`“${text}” leaves the margins`] : []),
        ...covered.map((other) => `“${text}” overlaps “${other.text}”`),
      ];
    });
    if (words.length < 3) faults.push('blank');
    return faults.map((fault) => `page ${index + 1}: ${fault}`);
  });
}

/** In points, as MuPDF reads it. */
export function smallestType(path: string): number {
  const sizes = tool('mutool', 'draw', '-F', 'stext', path).matchAll(/<font [^>]*size="([\d.]+)"/g);
  return [...sizes].reduce((least, [, size]) => Math.min(least, +size), Infinity);
}
