import { writeFile } from 'atomically';
import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { Readable } from 'node:stream';
import { MAX_FILE_BYTES } from '../../shared/base/limits';
import { fail, ok, type Result } from '../../shared/base/result';
import { decodeText, largerThan } from '../../shared/document/text-file';
import { causeOf, unlessMissing } from './faults';

/** A refusal is the end of a sentence about the file. */
export async function readWithin(path: string, limit: number): Promise<Result<Buffer>> {
  try {
    if ((await stat(path)).size > limit) return fail(largerThan(limit));
    // A pipe or a device has no size, so the read is bounded too.
    const stream = createReadStream(path, { end: limit, highWaterMark: 2 ** 20 });
    const bytes = Buffer.concat(await stream.toArray());
    return bytes.length > limit ? fail(largerThan(limit)) : ok(bytes);
  } catch (error) {
    return fail(causeOf(error));
  }
}

export async function readBytes(path: string): Promise<Result<Buffer>> {
  const bytes = await readWithin(path, MAX_FILE_BYTES);
  return bytes.ok ? bytes : fail(`“${basename(path)}” could not be read: ${bytes.reason}.`);
}

export async function readText(path: string): Promise<Result<string>> {
  const bytes = await readBytes(path);
  return bytes.ok ? ok(decodeText(bytes.value)) : bytes;
}

/** Renaming over a file ignores its permissions, and `atomically` would make a missing folder. */
export async function assertWritable(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK);
  const existing = await stat(path).catch(unlessMissing);
  if (!existing) return;
  if (existing.isDirectory()) throw new Error('it is a folder');
  if (!existing.isFile()) throw new Error('it is not an ordinary file');
  // Checked by mode as well, since the administrator passes every access check.
  if ((existing.mode & 0o222) === 0) throw new Error('it is read-only');
  await access(path, constants.W_OK);
}

/** Afterwards the file is the whole old version or the whole new one, whatever happens. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<Result<void>> {
  try {
    await assertWritable(path);
    // Given bytes, `atomically` takes a short write to a filling disk for a whole one.
    await writeFile(path, Readable.from([data]));
    return ok(undefined);
  } catch (error) {
    return fail(`“${basename(path)}” could not be written: ${causeOf(error)}.`);
  }
}
