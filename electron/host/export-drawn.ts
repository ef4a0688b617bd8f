import { fail, ok, type Result } from '../../shared/base/result';
import type { Order } from '../../shared/export/order';
import { titleOf } from '../../shared/model/map';
import { glyphNotes } from '../../shared/print/glyph-notes';
import type { Publication } from '../../shared/print/manuscript';
import { flattened } from '../../shared/print/paper/drawing';
import type { OnProgress, Press } from '../../shared/print/paper/press';
import { svgOf } from '../../shared/print/paper/svg';
import { pictureOf } from '../../shared/print/plates/sheet';
import { manuscriptOf, pressFor, publish } from '../../shared/print/publish';
import { emblemPaths } from './emblem-paths';
import { fontsFor } from './export-fonts';
import { Typesetter } from './export-typst';

/** The share of the work that is done before Typst starts. */
const WRITING = 0.5;

async function typesetterFor(
  press: Press,
  { parts, notes }: Publication,
): Promise<{ typesetter: Typesetter; notes: string[] }> {
  const manuscript = manuscriptOf(press, parts);
  const lettering = [...manuscript.artwork.values()].filter((each) => 'lettering' in each);
  const fonts = await fontsFor(JSON.stringify([manuscript, lettering]).normalize());
  return {
    typesetter: new Typesetter(manuscript, fonts),
    notes: [...notes, ...glyphNotes(press.map, fonts.missing)],
  };
}

/** The pages of a PDF. For an SVG or a PNG, its one picture as a page. */
export async function pdfOf(
  order: Order,
  onProgress: OnProgress = () => {},
): Promise<Result<{ output: Uint8Array; notes: string[]; tooSmall: boolean }>> {
  const press = pressFor(order, emblemPaths());
  const made = publish(press, (share) => onProgress(share * WRITING));
  if (!made.ok) return made;
  const { typesetter, notes } = await typesetterFor(press, made.value);
  onProgress(WRITING);
  try {
    const output = typesetter.pdf((share) => onProgress(WRITING + share * (1 - WRITING)));
    return ok({ output, notes, tooSmall: made.value.tooSmall ?? false });
  } catch (error) {
    // Only Typst reads a picture to its end.
    if (!/decode image/.test(`${error}`)) throw error;
    return fail(
      'One of the pictures is damaged, and cannot be printed. Remove it, or add it again.',
    );
  }
}

/** An SVG or a PNG. */
export async function imageOf(
  order: Order,
): Promise<{ output: string | Uint8Array; notes: string[] }> {
  const press = pressFor(order, emblemPaths());
  const { page, ...publication } = pictureOf(press);
  const { typesetter, notes } = await typesetterFor(press, publication);
  const { lines } = flattened(page);
  const letters = typesetter.outlines({ width: page.width, height: page.height, lines });
  const { format, resolution } = order.settings;
  const svg = svgOf(page, titleOf(press.map), letters, format === 'svg' ? lines : []);
  if (format === 'svg') return { output: svg, notes };
  const { pngOf } = await import('./export-png');
  const png = await pngOf(svg, page, resolution);
  return { output: png.bytes, notes: [...notes, ...png.notes] };
}
