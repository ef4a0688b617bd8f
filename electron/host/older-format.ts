import { existsSync } from 'node:fs';
import { rm, stat, writeFile } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import { MAX_FILE_BYTES } from '../../shared/base/limits';
import { fail, ok, type Result } from '../../shared/base/result';
import { decodeText } from '../../shared/document/text-file';
import { isJsonObject, parseJson } from '../../shared/file/json';
import { FORMAT_NAME, FORMAT_VERSION } from '../../shared/file/project';
import { assertWritable, readBytes } from './disk';
import { causeOf, codeOf } from './faults';

// An earlier release cannot open what this one saves, so its file is never replaced without a copy.

export interface OlderCopy {
  path: string;
  /** The format that it is in. */
  version: number;
}

const HEAD = new RegExp(`^\\s*{\\s*"format":\\s*"${FORMAT_NAME}",\\s*"version":\\s*(\\d+)`);
const HEAD_BYTES = 256;
/** Leaves room for the suffix within the usual 255 bytes of a name. */
const MAX_STEM_BYTES = 200;

/** The head answers for any file that a release wrote, however large or damaged the rest is. */
function versionOf(bytes: Buffer): number | undefined {
  const stated = HEAD.exec(decodeText(bytes.subarray(0, HEAD_BYTES)))?.[1];
  if (stated) return Number(stated);
  const json = parseJson(decodeText(bytes));
  const { format, version } = json.ok && isJsonObject(json.value) ? json.value : {};
  return format === FORMAT_NAME && typeof version === 'number' ? version : undefined;
}

function copyPath(path: string, version: number, attempt: number): string {
  const { dir, name, ext } = parse(path);
  const letters = [...name];
  while (Buffer.byteLength(letters.join('')) > MAX_STEM_BYTES) letters.pop();
  return join(
    dir,
    `${letters.join('')} (format ${version})${attempt > 1 ? ` ${attempt}` : ''}${ext}`,
  );
}

async function holds(path: string, bytes: Buffer): Promise<boolean> {
  if ((await stat(path).catch(() => undefined))?.size !== bytes.length) return false;
  const read = await readBytes(path);
  return read.ok && read.value.equals(bytes);
}

/** Whether the name is now that of a file with these bytes. It replaces nothing. */
async function claim(path: string, bytes: Buffer, mode: number): Promise<boolean> {
  try {
    await writeFile(path, bytes, { flag: 'wx', flush: true, mode });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return holds(path, bytes);
    await rm(path, { force: true }).catch(() => undefined);
    throw error;
  }
}

interface OlderFile {
  bytes: Buffer;
  version: number;
  mode: number;
}

async function olderFileAt(path: string): Promise<Result<OlderFile | undefined>> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return ok(undefined);
  const read = await readBytes(path);
  if (!read.ok) return read;
  const version = versionOf(read.value);
  const isOlder = version !== undefined && version < FORMAT_VERSION;
  return ok(isOlder ? { bytes: read.value, version, mode: stats.mode } : undefined);
}

async function firstCopy(
  path: string,
  version: number,
  willDo: (copy: string) => Promise<boolean>,
): Promise<OlderCopy> {
  for (let attempt = 1; ; attempt++) {
    const copy = copyPath(path, version, attempt);
    if (await willDo(copy)) return { path: copy, version };
  }
}

/** The copy that `keepOlderFormat` would make. */
export async function olderCopyToCome(path: string): Promise<OlderCopy | undefined> {
  const found = await olderFileAt(path);
  const older = found.ok ? found.value : undefined;
  return (
    older &&
    firstCopy(path, older.version, async (copy) => !existsSync(copy) || holds(copy, older.bytes))
  );
}

/** Call it before replacing a file, and do not go on if it fails. Only an older project is copied. */
export async function keepOlderFormat(path: string): Promise<Result<OlderCopy | undefined>> {
  const found = await olderFileAt(path);
  if (!found.ok) return found;
  if (!found.value) return ok(undefined);
  const { bytes, version, mode } = found.value;
  let step = 'could not be written';
  try {
    await assertWritable(path);
    step = `is in format ${version}, and the copy that must be kept of it could not be written`;
    return ok(await firstCopy(path, version, (copy) => claim(copy, bytes, mode)));
  } catch (error) {
    return fail(`“${basename(path)}” ${step}: ${causeOf(error)}.`);
  }
}

/** The end of a sentence that says that it is kept. */
export function describeCopy({ path, version }: OlderCopy): string {
  return `the format ${version} file beside it as “${basename(path)}”, since earlier releases cannot open format ${FORMAT_VERSION}.`;
}
