import { copyFile, readFile, rename, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { fail, ok, type Result } from '../../shared/base/result';
import { assertWritable } from './disk';
import { causeOf, unlessMissing } from './faults';

export const KEPT_BESIDE = 5;

function backupPath(path: string, age: number): string {
  return `${path}.bak${age}`;
}

/**
 * Copies a file that is about to be replaced to `NAME.bak1`, after moving earlier copies up to `.bak2`
 * and so on. Gives the copy's path, or nothing where nothing would be lost.
 */
export async function keepBeside(
  path: string,
  replacement: Buffer,
): Promise<Result<string | undefined>> {
  try {
    await assertWritable(path);
    const size = (await stat(path).catch(unlessMissing))?.size;
    if (!size || (size === replacement.length && replacement.equals(await readFile(path))))
      return ok(undefined);
    for (let age = KEPT_BESIDE; age > 1; age--)
      await rename(backupPath(path, age - 1), backupPath(path, age)).catch(unlessMissing);
    await copyFile(path, backupPath(path, 1));
    return ok(backupPath(path, 1));
  } catch (error) {
    return fail(`“${basename(path)}” could not be written: ${causeOf(error)}.`);
  }
}
