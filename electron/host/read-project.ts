import { basename } from 'node:path';
import { ok, type Result } from '../../shared/base/result';
import { readDocument, type ReadDocument } from '../../shared/document/read-document';
import type { ImportOptions } from '../../shared/import/importer';
import type { TextFile } from '../../shared/ipc/files';
import { readText } from './disk';
import { picturesBeside } from './pictures-beside';
import type { PictureMaker } from './read-picture';

/** The codecs are loaded only for a file that shows a picture. */
const makeHere: PictureMaker = async (bytes) => (await import('./make-picture')).makePicture(bytes);

/** A file's text, with the pictures that it shows. */
export async function readTextFile(path: string, make = makeHere): Promise<Result<TextFile>> {
  const read = await readText(path);
  if (!read.ok) return read;
  const text = read.value;
  return ok({ name: basename(path), text, pictures: await picturesBeside(path, text, make) });
}

/** Reads a project or anything importable. A refusal names the file and the cause. */
export async function readProject(
  path: string,
  options?: ImportOptions,
): Promise<Result<ReadDocument>> {
  const file = await readTextFile(path);
  if (!file.ok) return file;
  const { name, text, pictures } = file.value;
  return readDocument(text, name, { ...options, pictures });
}
