import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makePicture } from '../../electron/host/make-picture';
import { asJpeg, asPng } from '../../electron/host/picture-codecs';
import { scratchFolder } from './scratch';

/** White in its top left quarter, and elsewhere a colour of its seed's. */
export function pixels(seed = 1, width = 48, height = 32) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const isCorner = x < width / 2 && y < height / 2;
      data.set(isCorner ? [255, 255, 255, 255] : [seed * 40, 60, 120, 255], (y * width + x) * 4);
    }
  return { data, width, height };
}

export const png = (...how) => asPng(pixels(...how));
export const jpeg = (...how) => asJpeg(pixels(...how));

export async function prepared(seed: number, caption = '') {
  return { ...(await makePicture(await png(seed))).value, caption };
}

/** One that takes so many megabytes, and is a picture only as far as its header. */
export async function heavy(seed: number, megabytes: number) {
  const { id, picture } = await prepared(seed);
  const bytes = Buffer.alloc(megabytes * 2 ** 20);
  bytes.write(picture.data, 'base64');
  return { id, picture: { ...picture, data: bytes.toString('base64') }, caption: '' };
}

/** A new folder of files, by their paths in it. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
