import { z } from 'zod';

/** Made from the picture's bytes, so it is the same in every project and no picture is kept twice. */
export type PictureId = `picture_${string}`;

export const pictureSchema = z.strictObject({
  type: z.enum(['image/png', 'image/jpeg']),
  width: z.int().min(1),
  height: z.int().min(1),
  data: z.string().describe('In Base64'),
});
export type Picture = z.output<typeof pictureSchema>;

/** The pictures that the texts of a map show, as `![Caption](id)`. */
export type Pictures = Record<string, Picture>;
