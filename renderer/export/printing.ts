import { fail, type Result } from '../../shared/base/result';
import type { ExportSettings } from '../../shared/export/settings';
import { printWindow } from '../../shared/ipc/export';
import { invoke } from '../platform/bridge';
import type { Pages } from './pdf-pages';
import './printing.css';

const PIXELS_A_POINT = 300 / 72;
/** Chromium hands a JPEG to the printer as it is, where it would unpack every page of any other kind. */
const PICTURE = ['image/jpeg', 0.95] as const;

/** Sends the previewed pages to the printer, at 300 dots an inch. Null if the GM cancels. */
export async function printPages(
  pages: Pages,
  paper: ExportSettings['paper'],
  onProgress: (share: number) => void,
  stop: AbortSignal,
): Promise<Result<void> | null> {
  const sheets = document.body.appendChild(document.createElement('div'));
  sheets.className = 'printed';
  try {
    for (const [index, { width, height }] of pages.sizes.entries()) {
      const canvas = await pages.draw(index, PIXELS_A_POINT, stop, 'print');
      const picture =
        canvas && (await new Promise<Blob | null>((done) => canvas.toBlob(done, ...PICTURE)));
      if (stop.aborted) return null;
      if (!picture)
        return fail(`Page ${index + 1} could not be drawn. Export a PDF to print it elsewhere.`);
      const image = sheets.appendChild(document.createElement('div')).appendChild(new Image());
      image.classList.toggle('wide', width > height);
      await new Promise((done) => {
        image.onload = image.onerror = done;
        image.src = URL.createObjectURL(picture);
      });
      onProgress((index + 1) / pages.sizes.length);
    }
    const landscape = pages.sizes.every(({ width, height }) => width > height);
    return stop.aborted ? null : await invoke(printWindow, { paper, landscape });
  } finally {
    for (const { src } of sheets.querySelectorAll('img')) URL.revokeObjectURL(src);
    sheets.remove();
  }
}
