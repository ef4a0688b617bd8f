import { z } from 'zod';
import { parseFormula } from '../dice/formula';
import { rangeShape } from '../dice/table';
import {
  detailSchema,
  ITEM_KINDS,
  OCCUPANT_KINDS,
  PRESENCES,
  type Detail,
} from '../model/contents';
import { amount, flag, level, list, QUALITY_KINDS, STATS, text } from '../model/fields';
import { withDamageStated } from '../rules/attack-text';
import { capitalised } from '../text/wording';

const common = {
  /** Saved maps hold it, so it never changes. */
  id: z.string().min(1).max(100),
  name: z.string(),
  description: text,
  tags: list(z.string()),
  /** Its faces on the dice table of its kind. What has none is placed by hand only. */
  roll: z.strictObject(rangeShape).optional(),
};

const severity = z.enum(['minor', 'major']);

export const beingEntrySchema = z.strictObject({
  ...common,
  kind: z.enum(OCCUPANT_KINDS),
  level: level.optional(),
  health: amount.optional(),
  damage: amount.optional(),
  armor: amount.optional(),
  presence: z.enum(PRESENCES).default('inside'),
  details: list(detailSchema),
});
export type BeingEntry = z.output<typeof beingEntrySchema>;

export const itemEntrySchema = z.strictObject({
  ...common,
  kind: z.enum(ITEM_KINDS),
  levelFormula: text,
  depletion: text,
  details: list(detailSchema),
});
export type ItemEntry = z.output<typeof itemEntrySchema>;

export const qualityEntrySchema = z.strictObject({
  ...common,
  kind: z.literal('quality'),
  qualityKind: z.enum(QUALITY_KINDS).default('other'),
  /** Points a round: a fixed number, or so many for each level of the frame. */
  damage: amount.optional(),
  damagePerLevel: amount.optional(),
  lingers: flag,
  needsKey: flag,
});
export type QualityEntry = z.output<typeof qualityEntrySchema>;

export const hazardEntrySchema = z.strictObject({
  ...common,
  kind: z.literal('hazard'),
  defense: z.enum(STATS).default('speed'),
  damage: amount.optional(),
  damagePerLevel: amount.optional(),
  /** The table that its victim rolls on. */
  glitch: severity.optional(),
});
export type HazardEntry = z.output<typeof hazardEntrySchema>;

export const glitchEntrySchema = z.strictObject({ ...common, kind: z.literal('glitch'), severity });
export type GlitchEntry = z.output<typeof glitchEntrySchema>;

export const entrySchema = z.discriminatedUnion('kind', [
  beingEntrySchema,
  itemEntrySchema,
  qualityEntrySchema,
  hazardEntrySchema,
  glitchEntrySchema,
]);
export type Entry = z.output<typeof entrySchema>;

export function isBeing(entry: Entry): entry is BeingEntry {
  return 'presence' in entry;
}

export function isItem(entry: Entry): entry is ItemEntry {
  return 'levelFormula' in entry;
}

/** The labelled parts of an entry, as a reader is given them. */
export function statBlockOf(entry: Entry): Detail[] {
  if (!isBeing(entry)) return isItem(entry) ? entry.details : [];
  const damage = entry.damage ?? entry.level;
  return entry.details.map((part) =>
    damage === undefined ? part : withDamageStated(part, damage),
  );
}

/** An entry's numbers in a line, such as `level 4 · health 12`. */
export function numbersOf(entry: Entry): string {
  const parts: (string | false)[] = [];
  if (isBeing(entry)) {
    const { level, health, damage, armor } = entry;
    for (const [label, value] of Object.entries({ level, health, damage, Armor: armor }))
      parts.push(value !== undefined && `${label} ${value}`);
  } else if (isItem(entry)) {
    parts.push(parseFormula(entry.levelFormula).ok && `level ${entry.levelFormula}`);
    parts.push(entry.depletion !== '' && `depletion ${entry.depletion}`);
  } else if (entry.kind === 'glitch') {
    parts.push(entry.severity);
  } else {
    const when = entry.kind === 'quality' ? ' a round' : '';
    parts.push(entry.damage !== undefined && `${entry.damage} damage${when}`);
    parts.push(
      entry.damagePerLevel !== undefined && `${entry.damagePerLevel} × level damage${when}`,
    );
    parts.push(entry.kind === 'hazard' && `${capitalised(entry.defense)} defense`);
  }
  return parts.filter(Boolean).join(' · ');
}
