import artifacts from '../../assets/catalogues/artifacts.json' with { type: 'json' };
import creatures from '../../assets/catalogues/creatures.json' with { type: 'json' };
import cyphers from '../../assets/catalogues/cyphers.json' with { type: 'json' };
import glitches from '../../assets/catalogues/glitches.json' with { type: 'json' };
import hazards from '../../assets/catalogues/hazards.json' with { type: 'json' };
import qualities from '../../assets/catalogues/qualities.json' with { type: 'json' };
import scienceFiction from '../../assets/catalogues/science-fiction.json' with { type: 'json' };
import vehicles from '../../assets/catalogues/vehicles.json' with { type: 'json' };
import voices from '../../assets/catalogues/voices.json' with { type: 'json' };
import type { Range } from '../dice/table';
import {
  beingEntrySchema,
  glitchEntrySchema,
  hazardEntrySchema,
  itemEntrySchema,
  qualityEntrySchema,
  type Entry,
} from './entry';
import { withStandInsStated } from './stand-ins';

const BEINGS = beingEntrySchema
  .array()
  .parse([...creatures, ...voices, ...scienceFiction])
  .map(withStandInsStated);
export const ITEMS = itemEntrySchema.array().parse([...cyphers, ...artifacts, ...vehicles]);
const QUALITIES = qualityEntrySchema.array().parse(qualities);
const HAZARDS = hazardEntrySchema.array().parse(hazards);
const GLITCHES = glitchEntrySchema.array().parse(glitches);

export const CATALOGUE: readonly Entry[] = [
  ...BEINGS,
  ...ITEMS,
  ...QUALITIES,
  ...HAZARDS,
  ...GLITCHES,
];

const byId = new Map(CATALOGUE.map((entry) => [entry.id, entry]));

export function findEntry(id: string): Entry | undefined {
  return byId.get(id);
}

export type EntryTable<E extends Entry> = readonly (E & Range)[];

function tableOf<E extends Entry>(entries: readonly E[]): EntryTable<E> {
  return entries.flatMap((entry) => (entry.roll ? [{ ...entry, ...entry.roll }] : []));
}

export const CYPHER_TABLE = tableOf(ITEMS.filter(({ kind }) => kind === 'cypher'));
export const ARTIFACT_TABLE = tableOf(ITEMS.filter(({ kind }) => kind === 'artifact'));
export const QUALITY_TABLE = tableOf(QUALITIES);
export const HAZARD_TABLE = tableOf(HAZARDS);
export const GLITCH_TABLES = {
  minor: tableOf(GLITCHES.filter(({ severity }) => severity === 'minor')),
  major: tableOf(GLITCHES.filter(({ severity }) => severity === 'major')),
};
