import { z } from 'zod';
import { MAX_COORDINATE } from '../base/limits';
import type { Roll } from '../dice/recorder';
import { idSchema } from './ids';

// Defaults are part of the file format: a field that holds its default is not written.
export const text = z.string().default('');
export const flag = z.boolean().default(false);
export const level = z.int('must be a whole number from 0 to 10').min(0).max(10);
export const amount = z.int().min(0).max(1_000_000_000);
export const count = z.int().min(1).max(1_000_000_000).default(1);
/** Steps of easing or hindering. */
export const steps = z.int().min(-10).max(10);

export function list<T extends z.ZodType>(entry: T): z.ZodDefault<z.ZodArray<T>> {
  return z.array(entry).default(() => []);
}

const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
const pointSchema = z.strictObject({ x: coordinate, y: coordinate });
export const position = pointSchema.default(() => ({ x: 0, y: 0 }));

export const STATS = ['might', 'speed', 'intellect'] as const;
export type Stat = (typeof STATS)[number];

/** The three kinds of text, each in Markdown. Only `readAloud` ever reaches players. */
export const prose = { readAloud: text, notes: text, rumour: text };

export const PROSE_FIELDS = ['readAloud', 'notes', 'rumour'] as const;

export const rollSchema = z.strictObject({
  field: z.string(),
  dice: z.string(),
  results: z.array(z.int()),
  outcome: text,
}) satisfies z.ZodType<Roll>;

/** An element's place in a generated story, so that parts of the story can be rolled again. */
const storyMarkSchema = z.strictObject({
  plot: z.string(),
  seed: z.string(),
  /** Tells apart the stories of one seed on one map. */
  copy: amount.default(0),
  /** That of the climax, which difficulties go by. */
  level,
  roles: list(z.string()),
  /** The lines of its texts that belong to a part, such as the twist. */
  lines: list(
    z.strictObject({
      part: z.string(),
      /** Its place among the part's lines. */
      index: amount,
      /** Fingerprints: of the line as it was written, and of the row that it was drawn from. */
      print: z.string(),
      card: text,
    }),
  ),
  /** The parts that the GM has pinned. */
  pinned: list(z.string()),
});
export type StoryMark = z.output<typeof storyMarkSchema>;

/** Where a generated or imported element came from, so that the GM's edits can be told from it. */
export const originSchema = z.strictObject({
  /** The generator, or the format and identity of the imported file. */
  source: z.string(),
  /** The element's seed, or its name within that file. */
  ref: text,
  /** Fingerprints of the fields as they were made. */
  made: z.record(z.string(), z.string()).default(() => ({})),
  rolls: list(rollSchema),
  story: storyMarkSchema.optional(),
});
export type Origin = z.output<typeof originSchema>;

/** What optional rulesets keep, by ruleset id. Each parses its own part. */
export const rulesetData = z.record(z.string(), z.record(z.string(), z.json())).default(() => ({}));

/** What every thing in the game has. */
export const common = {
  name: text,
  ...prose,
  hidden: flag.describe('Kept off player maps until found'),
  rumoured: flag.describe('Only said to exist; checks and routes leave it out'),
  pinned: flag.describe('Left alone by layout and re-rolls'),
  origin: originSchema.optional(),
  rulesets: rulesetData,
};

export const glitchSchema = z.strictObject({
  severity: z.enum(['minor', 'major']).default('minor'),
  /** Its own, which may be above the level of the thing that glitches. */
  difficulty: level.optional(),
  defense: z.enum(STATS).default('might'),
  effect: text,
  obvious: flag,
  contagious: flag,
});
export type Glitch = z.output<typeof glitchSchema>;

export const QUALITY_KINDS = [
  'other',
  'damage',
  'healing',
  'easing',
  'clock',
  'language',
  'shape',
  'ejection',
  'physics',
  'needs',
] as const;

export const qualitySchema = z.strictObject({
  text,
  kind: z.enum(QUALITY_KINDS).default('other'),
  /** Points a round. */
  damage: amount.optional(),
  intermittent: flag,
  lingers: flag,
  /** Whoever holds this key is spared. */
  unlessKey: idSchema('keys').optional(),
  /** On a node: which of its frames have the quality, in words. Empty means all. */
  condition: text,
  rulesets: rulesetData,
});
export type Quality = z.output<typeof qualitySchema>;

/** How a node or frame appears in one Plane. */
export const lookSchema = z.strictObject({ plane: idSchema('planes'), name: text, scenery: text });
