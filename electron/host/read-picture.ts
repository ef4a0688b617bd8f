import { MAX_GIVEN_PICTURE_BYTES } from '../../shared/base/limits';
import type { MadePicture } from '../../shared/model/pictures';
import { readWithin } from './disk';

/** `makePicture`, in this process or another. */
export type PictureMaker = (bytes: Uint8Array) => Promise<MadePicture>;

export async function readPicture(path: string, make: PictureMaker): Promise<MadePicture> {
  const bytes = await readWithin(path, MAX_GIVEN_PICTURE_BYTES);
  return bytes.ok ? make(bytes.value) : bytes;
}
