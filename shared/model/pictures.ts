import { fromBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import { MAX_PICTURE_SIDE } from '../base/limits';
import type { Result } from '../base/result';

/** Made from the picture's bytes, so it is the same in every project and no picture is kept twice. */
export type PictureId = `picture_${string}`;

export const PICTURE_ID = /picture_[0-9a-z]{1,64}/g;
const WHOLE_ID = new RegExp(`^${PICTURE_ID.source}$`);

export const pictureIdSchema = z.string().regex(WHOLE_ID);

export function isPictureId(text: string): text is PictureId {
  return WHOLE_ID.test(text);
}

const side = z.int().min(1).max(MAX_PICTURE_SIDE);

export const pictureSchema = z.strictObject({
  type: z.enum(['image/png', 'image/jpeg']),
  width: side,
  height: side,
  data: z.string().describe('In Base64'),
});
export type Picture = z.output<typeof pictureSchema>;

/** The pictures that the texts of a map show, as `![Caption](id)`. */
export type Pictures = Record<string, Picture>;

/** A picture that is scaled and cleaned, and ready to be kept. */
export interface Prepared {
  id: PictureId;
  picture: Picture;
  /** From its file's name. Empty where that says nothing. */
  caption: string;
}

/** A refusal is the end of a sentence. */
export type MadePicture = Result<Omit<Prepared, 'caption'>>;

/** What lay beside an outline, by the source that names it there. */
export type FoundPictures = ReadonlyMap<string, MadePicture>;

/** A mark's source may be any text, such as `constructor`. */
export function findPicture(pictures: Pictures, source: string): Picture | undefined {
  return isPictureId(source) ? pictures[source] : undefined;
}

export function bytesOf({ data }: Pick<Picture, 'data'>): Uint8Array<ArrayBuffer> {
  return fromBase64(data);
}

export function sizeInBytes({ data }: Picture): number {
  return (data.length * 3) / 4;
}
