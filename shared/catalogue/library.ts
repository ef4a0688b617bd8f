import { z } from 'zod';
import { fail, ok, type Result } from '../base/result';
import { digestOf } from '../dice/hash';
import { parseJson } from '../file/json';
import { list } from '../model/fields';
import { entrySchema, type Entry } from './entry';
import { tablePackSchema } from './table-pack';

const MAX_LIBRARY_ENTRIES = 5000;
const MAX_PACKS = 20;

/** What a GM keeps between maps. */
const librarySchema = z.strictObject({
  entries: list(entrySchema),
  packs: list(tablePackSchema),
});
export type Library = z.output<typeof librarySchema>;

export const EMPTY_LIBRARY: Library = { entries: [], packs: [] };

export const libraryChangeSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('save-entry'), entry: entrySchema }),
  z.strictObject({ do: z.literal('remove-entry'), id: z.string() }),
  z.strictObject({ do: z.literal('save-pack'), pack: tablePackSchema }),
  z.strictObject({ do: z.literal('remove-pack'), name: z.string() }),
]);
export type LibraryChange = z.output<typeof libraryChangeSchema>;

/** One id for a kind and a name, so that saving a thing again brings its entry up to date. */
export function libraryId(kind: Entry['kind'], name: string): string {
  return `library.${kind}.${digestOf(name.trim().toLowerCase())}`;
}

export function isFromLibrary({ id }: Entry): boolean {
  return id.startsWith('library.');
}

export function parseLibrary(text: string): Result<Library> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const library = librarySchema.safeParse(json.value);
  if (library.success) return ok(library.data);
  const [issue] = library.error.issues;
  return fail(`At ${issue?.path.join('.') || 'its top'}: ${issue?.message}.`);
}

export function changedLibrary(
  { entries, packs }: Library,
  change: LibraryChange,
): Result<Library> {
  if (change.do === 'remove-entry')
    return ok({ packs, entries: entries.filter(({ id }) => id !== change.id) });
  if (change.do === 'remove-pack')
    return ok({ entries, packs: packs.filter(({ name }) => name !== change.name) });
  if (change.do === 'save-entry') {
    const others = entries.filter(({ id }) => id !== change.entry.id);
    return others.length < MAX_LIBRARY_ENTRIES
      ? ok({ packs, entries: [...others, change.entry] })
      : fail(`Your library holds at most ${MAX_LIBRARY_ENTRIES.toLocaleString('en')} entries.`);
  }
  const others = packs.filter(({ name }) => name !== change.pack.name);
  return others.length < MAX_PACKS
    ? ok({ entries, packs: [...others, change.pack] })
    : fail(`You can load at most ${MAX_PACKS} table packs. Remove one first.`);
}
