import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { ok, type Result } from '../../shared/base/result';
import {
  readDocument,
  type ReadDocument,
  type ReadOptions,
} from '../../shared/document/read-document';
import type { TextFile } from '../../shared/ipc/files';
import { readText } from './disk';
import { readNotesFolder } from './notes-folder';
import { picturesBeside } from './pictures-beside';
import type { PictureMaker } from './read-picture';

/** The codecs are loaded only for a file that shows a picture. */
const makeHere: PictureMaker = async (bytes) => (await import('./make-picture')).makePicture(bytes);

/** A file's text or a folder's notes, with the pictures that they show. */
export async function readTextFile(path: string, make = makeHere): Promise<Result<TextFile>> {
  if ((await stat(path).catch(() => undefined))?.isDirectory()) return readNotesFolder(path, make);
  const read = await readText(path);
  if (!read.ok) return read;
  const text = read.value;
  return ok({ name: basename(path), text, pictures: await picturesBeside(path, text, make) });
}

/** Reads a project or anything importable. A refusal names the file and the cause. */
export async function readProject(
  path: string,
  options?: ReadOptions,
): Promise<Result<ReadDocument>> {
  const file = await readTextFile(path);
  if (!file.ok) return file;
  const { name, text, pictures, notes } = file.value;
  return readDocument(text, name, { ...options, pictures, notes });
}
