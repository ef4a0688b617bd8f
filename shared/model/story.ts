import { z } from 'zod';
import { amount, originSchema, text } from './fields';
import { idSchema } from './ids';

export const MAX_TIER = 6;

export const intrusions = text.describe('GM intrusions, one on each line');

/** A part of the story: text, with no frames. */
export const chapterSchema = z.strictObject({
  id: idSchema('chapters'),
  name: text,
  /** Chapters and nodes share one order. */
  order: amount.default(0),
  text,
  intrusions,
  origin: originSchema.optional(),
});
export type Chapter = z.output<typeof chapterSchema>;

/** Read aloud when its cue comes. Until then it is a secret. */
export const passageSchema = z.strictObject({ cue: text, text });

/** The entries of a text that holds one on each line. */
export function entriesIn(lines: string): string[] {
  return lines.split('\n').flatMap((line) => line.trim() || []);
}
