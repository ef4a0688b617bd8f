import { z } from 'zod';
import { MAX_LOCKS, SIZES, type Options } from '../../shared/generate/options';
import { library } from '../catalogue/library.svelte';
import { preference } from '../platform/preferences.svelte';
import { freshSeed } from '../session/fresh-seed';

/** More than this cannot be previewed as the GM types. The command line goes further. */
export const MAX_PREVIEWED_NODES = 100;

const level = z.int().min(1).max(10);
const settingsSchema = z.object({
  nodes: z.int().min(1).max(MAX_PREVIEWED_NODES),
  byTheBook: z.boolean(),
  size: z.enum(SIZES).optional(),
  levels: z.object({ min: level, max: level }).optional(),
  theme: z.string().optional(),
  locks: z.int().min(0).max(MAX_LOCKS).optional(),
});
export type Settings = z.output<typeof settingsSchema>;

/** As the GM last generated with. */
export const settings = preference<Settings>('generate', settingsSchema, {
  nodes: 3,
  byTheBook: false,
});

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
