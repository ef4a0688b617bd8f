import { basename } from 'node:path';
import type { Result } from '../../shared/base/result';
import { readDocument, type ReadDocument } from '../../shared/document/read-document';
import type { ImportOptions } from '../../shared/import/importer';
import { readText } from './disk';

/** Reads a project or anything importable. A refusal names the file and the cause. */
export async function readProject(
  path: string,
  options?: ImportOptions,
): Promise<Result<ReadDocument>> {
  const text = await readText(path);
  return text.ok ? readDocument(text.value, basename(path), options) : text;
}
