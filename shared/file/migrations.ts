type FileData = Record<string, unknown>;
export type Migration = (file: FileData) => FileData;

/** The first turns version 1 into 2, the next 2 into 3. A released one never changes. */
export const MIGRATIONS: readonly Migration[] = [
  // Format 2 adds only fields that may be absent.
  (file) => file,
];

export function migrate(file: FileData, version: number, migrations = MIGRATIONS): FileData {
  return migrations
    .slice(version - 1)
    .reduce((older, step, index) => ({ ...step(older), version: version + index + 1 }), file);
}
