import workerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?url';
import type { Size } from '../../shared/geometry/boxes';

/** A PDF that is open for drawing. */
export interface Pages {
  /** In points. */
  sizes: Size[];
  /** At so many pixels a point. Undefined if it is stopped first. */
  draw(
    index: number,
    scale: number,
    stop: AbortSignal,
    intent?: 'print',
  ): Promise<HTMLCanvasElement | undefined>;
  close(): void;
}

/** What a canvas can hold, with room to spare. */
const LONGEST_SIDE = 8192;

export async function openPages(pdf: Uint8Array): Promise<Pages> {
  // Loaded late, so that the editor does not wait for it.
  const { getDocument, GlobalWorkerOptions, AnnotationMode } = await import('pdfjs-dist');
  GlobalWorkerOptions.workerSrc = workerUrl;
  const loading = getDocument({
    data: pdf,
    isEvalSupported: false,
    useWasm: false,
    useSystemFonts: false,
  });
  const opened = await loading.promise;
  const pages = await Promise.all(
    Array.from({ length: opened.numPages }, (_, index) => opened.getPage(index + 1)),
  );
  return {
    sizes: pages.map((page) => page.getViewport({ scale: 1 })),
    async draw(index, scale, stop, intent) {
      const page = pages[index];
      if (!page || loading.destroyed) return undefined;
      const { width, height } = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({
        scale: Math.min(scale, LONGEST_SIDE / Math.max(width, height)),
      });
      const canvas = document.createElement('canvas');
      [canvas.width, canvas.height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
      const task = page.render({
        canvas,
        viewport,
        intent: intent ?? 'display',
        annotationMode: AnnotationMode.DISABLE,
      });
      const cancel = (): void => task.cancel();
      stop.addEventListener('abort', cancel);
      try {
        await task.promise;
        return stop.aborted ? undefined : canvas;
      } catch (error) {
        if (stop.aborted || loading.destroyed) return undefined;
        throw error;
      } finally {
        stop.removeEventListener('abort', cancel);
        page.cleanup();
      }
    },
    close: () => void loading.destroy(),
  };
}
