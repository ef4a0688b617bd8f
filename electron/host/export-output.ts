import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fail, ok, type Result } from '../../shared/base/result';
import { writeWhole } from './disk';
import { causeOf, codeOf } from './faults';

/** One file's content, or the files of a folder. */
export type Output = string | Uint8Array | { path: string; text: string }[];

/** The files are written aside and moved in together. Whatever else the folder holds stays. */
async function writeFolder(
  folder: string,
  files: { path: string; text: string }[],
): Promise<Result<void>> {
  let litter: string | undefined;
  try {
    const isNew = await mkdir(folder).then(
      () => true,
      (error: unknown) => (codeOf(error) === 'EEXIST' ? false : Promise.reject(error)),
    );
    if (isNew) litter = folder;
    const inTheWay = (await readdir(folder, { withFileTypes: true })).find(
      (entry) => entry.isDirectory() && files.some(({ path }) => path === entry.name),
    );
    if (inTheWay) throw new Error(`“${inTheWay.name}” in it is a folder`);
    const aside = await mkdtemp(join(folder, '.export-'));
    litter ??= aside;
    for (const { path, text } of files) {
      const written = await writeWhole(join(aside, path), text);
      if (!written.ok) return written;
    }
    for (const { path } of files) await rename(join(aside, path), join(folder, path));
    litter = aside;
    return ok(undefined);
  } catch (error) {
    return fail(`The folder “${basename(folder)}” could not be written: ${causeOf(error)}.`);
  } finally {
    if (litter) await rm(litter, { recursive: true, force: true });
  }
}

/** A failure leaves no partial file. */
export function writeOutput(path: string, output: Output): Promise<Result<void>> {
  return Array.isArray(output) ? writeFolder(path, output) : writeWhole(path, output);
}
