import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fail, ok, type Result } from '../../shared/base/result';
import type { PictureFolder } from '../../shared/export/picture-files';
import { bytesOf } from '../../shared/model/pictures';
import { counted } from '../../shared/text/wording';
import { assertWritable, writeWhole } from './disk';
import { causeOf, codeOf } from './faults';

export interface Exported {
  /** One file's content, or the files of a folder. */
  output: string | Uint8Array | { path: string; text: string }[];
  pictures?: PictureFolder;
  notes: string[];
}

/** The files are written aside and moved in together. Whatever else the folder holds stays. */
async function writeFolder(
  folder: string,
  files: { path: string; text: string | Uint8Array }[],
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

/** Gives what the GM should know of the folder. */
async function writePictures(
  beside: string,
  { name, files }: PictureFolder,
): Promise<Result<string[]>> {
  const folder = join(dirname(beside), name);
  const all = Object.entries(files).map(([path, picture]) => ({ path, text: bytesOf(picture) }));
  const others = (await readdir(folder).catch(() => [])).filter(
    (file) => file.startsWith('picture_') && !files[file],
  );
  const written = all.length > 0 ? await writeFolder(folder, all) : undefined;
  if (written && !written.ok) return written;
  const leftOver = `The folder “${name}” still holds ${counted(others.length, 'picture')} of an earlier export. Look before you share it.`;
  return ok([
    ...(written ? [`Pictures are in the folder “${name}”. Keep it beside the file.`] : []),
    ...(others.length > 0 ? [leftOver] : []),
  ]);
}

/** Gives the export's notes. A failure leaves no partial file. */
export async function writeExport(
  path: string,
  { output, pictures, notes }: Exported,
): Promise<Result<string[]>> {
  // Where the file cannot be written, that is the failure to report, and no folder is left for it.
  const hasPlace = await assertWritable(path).then(
    () => true,
    () => false,
  );
  const beside = pictures && hasPlace ? await writePictures(path, pictures) : ok([]);
  if (!beside.ok) return beside;
  const written = await (Array.isArray(output)
    ? writeFolder(path, output)
    : writeWhole(path, output));
  return written.ok ? ok([...notes, ...beside.value]) : written;
}
