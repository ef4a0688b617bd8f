import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Size } from '../../shared/geometry/boxes';
import { readPackageFile } from './package-file';

/** What browsers and virtual tabletops can still load as one texture. */
const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 64_000_000;
const POINTS_AN_INCH = 72;

let started: Promise<void> | undefined;

export async function pngOf(
  svg: string,
  { width, height }: Size,
  resolution: number,
): Promise<{ bytes: Uint8Array; notes: string[] }> {
  await (started ??= initWasm(readPackageFile('@resvg/resvg-wasm/index_bg.wasm')));
  const wanted = resolution / POINTS_AN_INCH;
  const scale = Math.min(
    wanted,
    (LONGEST_SIDE - 64) / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  const fitTo = { mode: 'width', value: Math.max(1, Math.round(width * scale)) } as const;
  const renderer = new Resvg(svg, { fitTo, background: '#fff' });
  const image = renderer.render();
  const lowered = `At ${resolution} pixels an inch the picture would be too large to open, so it has ${Math.floor(scale * POINTS_AN_INCH)}: ${image.width} × ${image.height} pixels. Export fewer nodes for a sharper one.`;
  const bytes = image.asPng();
  image.free();
  renderer.free();
  return { bytes, notes: scale < wanted ? [lowered] : [] };
}
