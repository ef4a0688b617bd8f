import { z } from 'zod';
import { MAX_LOCKS, SIZES, type Options } from '../../shared/generate/options';
import { MAX_TIER } from '../../shared/model/story';
import { library } from '../catalogue/library.svelte';
import { preference } from '../platform/preferences.svelte';
import { freshSeed } from '../session/fresh-seed';

/** More than this cannot be previewed as the GM types. The command line goes further. */
export const MAX_PREVIEWED_NODES = 100;

const USUAL_TIER = 2;

const level = z.int().min(1).max(10);
const settingsSchema = z.object({
  nodes: z.int().min(1).max(MAX_PREVIEWED_NODES),
  byTheBook: z.boolean(),
  /** Null is no story. */
  tier: z.int().min(1).max(MAX_TIER).nullable().default(USUAL_TIER),
  plot: z.string().optional(),
  size: z.enum(SIZES).optional(),
  levels: z.object({ min: level, max: level }).optional(),
  theme: z.string().optional(),
  locks: z.int().min(0).max(MAX_LOCKS).optional(),
});
export type Settings = z.output<typeof settingsSchema>;

/** As the GM last generated with. */
export const settings = preference<Settings>('generate', settingsSchema, {
  nodes: 4,
  tier: USUAL_TIER,
  byTheBook: false,
});

export interface StoryChoice {
  tier: number | undefined;
  plot: string | undefined;
}

/** The book adds no story, and a plot whose pack has been removed is rolled. */
export function storyOf({ byTheBook, tier, plot }: Settings): StoryChoice {
  if (byTheBook || !tier) return { tier: undefined, plot: undefined };
  return { tier, plot: library.tables.plots.find(({ id }) => id === plot)?.id };
}

export const diceShown = preference('generate.dice-shown', z.boolean(), false);

/** What every one-click roll takes: a new seed, and the GM's own tables. */
export function rollOptions(): Pick<Options, 'seed' | 'tables'> {
  return { seed: freshSeed(), tables: library.tables };
}

/** An explored node keeps to the GM's way of generating, but finds its own theme and level. */
export function exploreOptions(): Options {
  const { byTheBook, size } = settings.value;
  return { ...rollOptions(), byTheBook, size };
}
