import type { BigIntStats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { ReadDocument } from '../../shared/document/read-document';
import type { ImportOptions } from '../../shared/import/importer';
import { readProject } from '../host/read-project';
import { orExit, report, Unusable } from './outcome';

/** Reads a command's FILE, and reports what was guessed, left out or repaired. */
export async function loadProject(path: string, options?: ImportOptions): Promise<ReadDocument> {
  const read = orExit(await readProject(path, options));
  for (const line of read.report) report(`${basename(path)}: ${line}`);
  return read;
}

/** One slip of `-o` must not replace the file that was read with another format. */
export async function keepSource(source: string, output: string): Promise<void> {
  const statOf = (path: string): Promise<BigIntStats | undefined> =>
    stat(path, { bigint: true }).catch(() => undefined);
  const [read, written] = await Promise.all([statOf(source), statOf(output)]);
  if (read && read.ino === written?.ino && read.dev === written.dev) {
    throw new Unusable(`“${output}” is the file being read. Give -o another name.`);
  }
}
