import { existsSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../../shared/base/limits';
import { fail, ok, type Result } from '../../shared/base/result';
import {
  changedLibrary,
  EMPTY_LIBRARY,
  parseLibrary,
  type Library,
  type LibraryChange,
} from '../../shared/catalogue/library';
import { readText, writeWhole } from './disk';
import { Turns } from './turns';

export async function loadLibrary(path: string): Promise<Result<Library>> {
  if (!existsSync(path)) return ok(EMPTY_LIBRARY);
  const text = await readText(path);
  const library = text.ok ? parseLibrary(text.value) : text;
  return library.ok
    ? library
    : fail(`Your library cannot be read. Mend or move “${path}”. ${library.reason}`);
}

/** A file that cannot be read is never written over. */
async function applyChange(path: string, change: LibraryChange): Promise<Result<Library>> {
  const before = await loadLibrary(path);
  const after = before.ok ? changedLibrary(before.value, change) : before;
  if (!after.ok) return after;
  const text = `${JSON.stringify(after.value, undefined, 2)}\n`;
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) return fail('Your library is full.');
  const written = await writeWhole(path, text);
  return written.ok ? after : written;
}

const turns = new Turns();

/** Changes are made one at a time, so that two windows cannot lose each other's. */
export function updateLibrary(path: string, change: LibraryChange): Promise<Result<Library>> {
  return turns.take(() => applyChange(path, change));
}
