import { fail, ok, type Failure, type Result } from '../base/result';
import { encodingReport } from '../file/encoding';
import { looksLikeProject, parseProject } from '../file/parse-project';
import { projectOf, type Project, type Repair } from '../file/project';
import { describeEntry, describeReport } from '../file/report';
import { importText, type Imported } from '../import/import-text';
import type { ImportOptions } from '../import/importer';
import { hasProjectExtension } from './project-name';

export interface ReadOptions extends ImportOptions {
  /** Every entry of the report, and not only the first of each cause. */
  wholeReport?: boolean | undefined;
}

export interface ReadDocument {
  project: Project;
  repairs: Repair[];
  /** Everything that was guessed, left out or repaired: a text for each fault of a project, or each cause in an import. */
  report: string[];
  /** The name of the format, unless it is a project. */
  importedFrom?: string;
}

function cannotOpen(fileName: string, reason: string): Failure {
  return fail(`“${fileName}” could not be opened. ${reason}`);
}

/** Reads a file in order to add it to a map. A refusal names the file and the cause. */
export function readImport(
  text: string,
  fileName: string,
  options?: ImportOptions,
): Result<Imported> {
  const imported = importText(text, fileName, options);
  return imported.ok ? imported : cannotOpen(fileName, imported.reason);
}

/** A file named as a project is never read as an outline, however damaged it is. */
function isProject(text: string, fileName: string, options?: ImportOptions): boolean {
  return !options?.notes && (hasProjectExtension(fileName) || looksLikeProject(text));
}

/** Reads a project or anything importable. A refusal names the file and the cause. */
export function readDocument(
  text: string,
  fileName: string,
  options?: ReadOptions,
): Result<ReadDocument> {
  if (isProject(text, fileName, options)) {
    const loaded = parseProject(text);
    if (!loaded.ok) return cannotOpen(fileName, loaded.reason);
    const faults = [...encodingReport(text), ...loaded.value.repairs];
    return ok({ ...loaded.value, report: faults.map(describeEntry) });
  }
  const imported = readImport(text, fileName, options);
  if (!imported.ok) return imported;
  const { map, repairs, report, formatName } = imported.value;
  return ok({
    project: projectOf(map),
    repairs,
    report: describeReport(report, options?.wholeReport),
    importedFrom: formatName,
  });
}
