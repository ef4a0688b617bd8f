import { ok, type Result } from '../../shared/base/result';
import { writeFoundry } from '../../shared/export/foundry/write-foundry';
import { chosenPart, type Order } from '../../shared/export/order';
import {
  withPictureFiles,
  withPictureMarks,
  type PictureFolder,
} from '../../shared/export/picture-files';
import { isDrawn } from '../../shared/export/settings';
import { writeCanvas } from '../../shared/export/write-canvas';
import { writeMarkdown } from '../../shared/outline/write/write-markdown';
import type { Fonts } from '../../shared/print/paper/fonts';
import type { Publication } from '../../shared/print/paper/page';
import { svgOf } from '../../shared/print/paper/svg';
import { publish } from '../../shared/print/publish';
import { emblemPaths } from './emblem-paths';
import { openFonts } from './export-fonts';
import type { Exported } from './export-output';
import { pdfOf } from './export-pdf';
import { pngOf } from './export-png';

/** An export that has been laid out. The preview shows it, and `finish` makes its files. */
export type Proof = { notes: string[] } & (
  | { publication: Publication; fonts: Fonts }
  | { text: string; pictures: PictureFolder }
  | { files: { path: string; text: string }[] }
);

type OnProgress = (share: number) => void;

export function prove(order: Order, onProgress?: OnProgress): Result<Proof> {
  const { format } = order.settings;
  if (format === 'foundry') return ok(writeFoundry(chosenPart(order)));
  if (!isDrawn(format)) {
    const { name = order.source.title } = order;
    const { source, folder } = withPictureFiles(
      chosenPart(order),
      format === 'md' ? name : `${name} canvas`,
    );
    return ok({ ...{ md: writeMarkdown, canvas: writeCanvas }[format](source), pictures: folder });
  }
  const fonts = openFonts();
  const source = withPictureMarks(order.source, ({ caption }) => caption);
  const made = publish({ ...order, source }, { fonts, emblems: emblemPaths() }, onProgress);
  return made.ok ? ok({ publication: made.value, fonts, notes: made.value.notes }) : made;
}

async function finish(
  proof: Proof,
  { settings }: Order,
  onProgress?: OnProgress,
): Promise<Exported> {
  const { notes } = proof;
  if ('text' in proof) return { output: proof.text, pictures: proof.pictures, notes };
  if ('files' in proof) return { output: proof.files, notes };
  const { publication, fonts } = proof;
  const { title, pages } = publication;
  const [page] = pages;
  if (settings.format === 'pdf' || !page) {
    return {
      output: await pdfOf(publication, fonts, (done) => onProgress?.(done / pages.length)),
      notes,
    };
  }
  if (settings.format === 'svg') return { output: svgOf(page, fonts, title, true), notes };
  const png = await pngOf(svgOf(page, fonts, title), page, settings.resolution);
  return { output: png.bytes, notes: [...notes, ...png.notes] };
}

/** The one job behind the dialog and the command line. It touches no file of the user's. */
export async function runExport(order: Order, onProgress?: OnProgress): Promise<Result<Exported>> {
  const proof = prove(order, (share) => onProgress?.(share / 2));
  if (!proof.ok) return proof;
  return ok(await finish(proof.value, order, (share) => onProgress?.((1 + share) / 2)));
}
