import { isUtf8 } from 'node:buffer';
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
import { decodeText } from '../../shared/document/text-file';
import { encodingReport } from '../../shared/file/encoding';
import { describeEntry } from '../../shared/file/report';
import { readBytes, writeWhole } from './disk';
import { Turns } from './turns';

function libraryIn(bytes: Buffer): Result<Library> {
  const text = decodeText(bytes);
  // An entry may hold the replacement character itself, and must not lock the GM out for that.
  const [misread] = isUtf8(bytes) ? [] : encodingReport(text);
  return misread ? fail(describeEntry(misread)) : parseLibrary(text);
}

export async function loadLibrary(path: string): Promise<Result<Library>> {
  if (!existsSync(path)) return ok(EMPTY_LIBRARY);
  const bytes = await readBytes(path);
  const library = bytes.ok ? libraryIn(bytes.value) : bytes;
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
