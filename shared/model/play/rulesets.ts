import { z } from 'zod';
import { serial } from './fields';

/** What an optional ruleset keeps at the table. Each field of `data` replaces the one before it. */
export const rulesetFact = z.strictObject({
  kind: z.literal('ruleset'),
  ruleset: z.string(),
  /** The character whose it is. With neither this nor `listedAs`, it is the whole table's. */
  who: serial.optional(),
  /** Their name in the ruleset's set-up. */
  listedAs: z.string().optional(),
  data: z.record(z.string(), z.json()),
});
export type RulesetFact = z.output<typeof rulesetFact>;
