import type { ExportSettings } from '../../shared/export/settings';
import type { Size } from '../../shared/geometry/boxes';
import { previewPage, printWindow } from '../../shared/ipc/export';
import { ok, type Result } from '../../shared/base/result';
import { invoke } from '../platform/bridge';
import './printing.css';

/** The address of a previewed page's picture, which the caller revokes. Null if the preview was given up. */
export async function pagePicture(index: number): Promise<Result<string> | null> {
  const svg = await invoke(previewPage, index);
  return svg?.ok ? ok(URL.createObjectURL(new Blob([svg.value], { type: 'image/svg+xml' }))) : svg;
}

/** Sends the previewed pages to the printer, as outlines. Null if the GM cancels. */
export async function printPages(
  pages: readonly Size[],
  paper: ExportSettings['paper'],
  onProgress: (share: number) => void,
): Promise<Result<void> | null> {
  const sheets = document.body.appendChild(document.createElement('div'));
  sheets.className = 'printed';
  try {
    for (const index of pages.keys()) {
      const picture = await pagePicture(index);
      if (!picture?.ok) return picture;
      const image = sheets.appendChild(new Image());
      image.src = picture.value;
      await image.decode();
      onProgress((index + 1) / pages.length);
    }
    const landscape = pages.some(({ width, height }) => width > height);
    return await invoke(printWindow, { paper, landscape });
  } finally {
    for (const { src } of sheets.querySelectorAll('img')) URL.revokeObjectURL(src);
    sheets.remove();
  }
}
