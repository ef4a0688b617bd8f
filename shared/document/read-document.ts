import { fail, ok, type Failure, type Result } from '../base/result';
import { encodingReport } from '../file/encoding';
import { looksLikeProject, parseProject } from '../file/parse-project';
import { projectOf, type Project, type Repair } from '../file/project';
import { describeEntry } from '../file/report';
import { importText, type Imported } from '../import/import-text';
import type { ImportOptions } from '../import/importer';
import { hasProjectExtension } from './project-name';

export interface ReadDocument {
  project: Project;
  repairs: Repair[];
  /** Everything that was guessed, left out or repaired, a line each. */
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

/** Reads a project or anything importable. A refusal names the file and the cause. */
export function readDocument(
  text: string,
  fileName: string,
  options?: ImportOptions,
): Result<ReadDocument> {
  // A file named as a project is never read as an outline, however damaged it is.
  if (hasProjectExtension(fileName) || looksLikeProject(text)) {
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
    report: report.map(describeEntry),
    importedFrom: formatName,
  });
}
