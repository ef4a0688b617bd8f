import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { FontName, Fonts } from '../../shared/print/paper/fonts';
import { outlined } from '../../shared/print/paper/outlined';
import {
  capOf,
  eachItem,
  type Item,
  type Page,
  type PathItem,
  type Publication,
} from '../../shared/print/paper/page';

type Pdf = PDFKit.PDFDocument;
const CREATOR = 'Datasphere Atlas';
/** The text rendering mode that neither fills nor strokes. */
const UNPAINTED = '3 Tr';

/** The font as PDFKit takes it, reusing the words already shaped. PDFKit rescales what it is given. */
function sourceOf(fonts: Fonts, name: FontName): Buffer {
  const font = fonts.font(name);
  const layout = (word: string): object => {
    const { glyphs, positions, advanceWidth } = fonts.shape(name, word);
    const copies = positions.map((position) => ({ ...position }));
    return { glyphs, positions: copies, advanceWidth: (advanceWidth * 1000) / font.unitsPerEm };
  };
  // Lines are spaced for the main font, so the taller one declares that same height.
  const { ascent, descent } = name === 'wide' ? fonts.font('regular') : font;
  return Object.create(font, {
    layout: { value: layout },
    ascent: { value: ascent },
    descent: { value: descent },
  });
}

function drawPath(pdf: Pdf, path: PathItem): void {
  const { d, fill, stroke, weight = 1, dash = [] } = path;
  if (fill) pdf.fillColor(fill);
  if (stroke) {
    pdf.strokeColor(stroke).lineWidth(weight).lineCap(capOf(path));
    const [length, space] = dash;
    if (length) pdf.dash(length, { space });
    else pdf.undash();
  }
  pdf.path(d);
  if (fill && stroke) pdf.fillAndStroke();
  else if (fill) pdf.fill();
  else pdf.stroke();
}

function draw(
  pdf: Pdf,
  items: readonly Item[],
  fonts: Fonts,
  useFont: (name: FontName) => void,
): void {
  for (const item of items) {
    if (item.kind === 'path') drawPath(pdf, item);
    else if (item.kind === 'group') {
      const { x, y, scale = 1, clip } = item;
      pdf.save().transform(scale, 0, 0, scale, x, y);
      if (clip) pdf.rect(clip.x, clip.y, clip.width, clip.height).clip();
      draw(pdf, item.items, fonts, useFont);
      pdf.restore();
    } else if (item.kind === 'text' && item.reads) {
      // Capitals are drawn as shapes, with the words as they were typed lying unpainted over them.
      draw(pdf, outlined(fonts, item), fonts, useFont);
      pdf.save().addContent(UNPAINTED);
      draw(pdf, [{ ...item, text: item.reads, reads: undefined, tracking: 0 }], fonts, useFont);
      pdf.restore();
    } else if (item.kind === 'text') {
      pdf.fillColor(item.colour).fontSize(item.size);
      for (const { font, text, x } of fonts.laidOut(item)) {
        useFont(font);
        pdf.text(text, x, item.y, {
          lineBreak: false,
          baseline: 'alphabetic',
          characterSpacing: item.tracking,
        });
      }
    }
  }
}

function anchorsIn(pages: readonly Page[]): Set<string> {
  const names = new Set<string>();
  for (const { items } of pages)
    eachItem(items, (item) => item.kind === 'anchor' && names.add(item.name));
  return names;
}

/** The same pages always give the same bytes: the file is dated at the epoch, and holds nothing random. */
export async function pdfOf(
  { title, pages }: Publication,
  fonts: Fonts,
  onPage: (done: number) => void,
): Promise<Uint8Array> {
  const info = { Title: title, Creator: CREATOR, CreationDate: new Date(0) };
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    pdfVersion: '1.7',
    displayTitle: true,
    info,
  });
  const registered = new Set<FontName>();
  const useFont = (name: FontName): void => {
    if (!registered.has(name)) pdf.registerFont(name, sourceOf(fonts, name));
    registered.add(name);
    pdf.font(name);
  };
  const anchors = anchorsIn(pages);
  let chapter = pdf.outline;

  for (const [index, { width, height, items }] of pages.entries()) {
    pdf.addPage({ size: [width, height], margin: 0 }).lineJoin('round');
    draw(pdf, items, fonts, useFont);
    eachItem(items, (item, toPage) => {
      if (item.kind === 'link' && anchors.has(item.to)) {
        const from = toPage(item.box);
        const to = toPage({ x: item.box.x + item.box.width, y: item.box.y + item.box.height });
        pdf.goTo(from.x, from.y, to.x - from.x, to.y - from.y, item.to);
      } else if (item.kind === 'anchor') {
        pdf.addNamedDestination(item.name, 'FitH', height - toPage(item).y);
        if (item.bookmark?.nested) chapter.addItem(item.bookmark.title);
        else if (item.bookmark) chapter = pdf.outline.addItem(item.bookmark.title);
      }
    });
    onPage(index + 1);
  }
  pdf.end();
  return buffer(pdf);
}
