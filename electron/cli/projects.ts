import { basename } from 'node:path';
import type { ReadDocument } from '../../shared/document/read-document';
import type { Project } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import type { ImportOptions } from '../../shared/import/importer';
import { writeWhole } from '../host/disk';
import { readProject } from '../host/read-project';
import { orExit, report } from './outcome';

/** Reads a command's FILE, and reports what was guessed, left out or repaired. */
export async function loadProject(path: string, options?: ImportOptions): Promise<ReadDocument> {
  const read = orExit(await readProject(path, options));
  for (const line of read.report) report(`${basename(path)}: ${line}`);
  return read;
}

export async function writeProject(path: string, project: Project): Promise<void> {
  orExit(await writeWhole(path, serialiseProject(project)));
}
