import { looksLikeProject, parseProject } from '../file/parse-project';
import { projectOf, type Project, type Repair } from '../file/project';
import { importText } from '../import/import-text';
import { describeEntry } from '../import/importer';
import { fail, ok, type Result } from '../result';
import { hasProjectExtension } from './text-file';

export interface ReadDocument {
  project: Project;
  repairs: Repair[];
  /** Everything that was guessed, left out or repaired, a line each. */
  report: string[];
  /** The name of the format, unless it is a project. */
  importedFrom?: string;
}

/** A file named as a project is never read as an outline, however damaged it is. */
function isProjectFile(text: string, fileName: string): boolean {
  return hasProjectExtension(fileName) || looksLikeProject(text);
}

/** Reads a project or anything importable. A refusal names the file and the cause. */
export function readDocument(text: string, fileName: string): Result<ReadDocument> {
  const refuse = (reason: string): Result<ReadDocument> =>
    fail(`“${fileName}” could not be opened. ${reason}`);

  if (isProjectFile(text, fileName)) {
    const loaded = parseProject(text);
    if (!loaded.ok) return refuse(loaded.reason);
    return ok({ ...loaded.value, report: loaded.value.repairs.map(({ message }) => message) });
  }
  const imported = importText(text, fileName);
  if (!imported.ok) return refuse(imported.reason);
  const { map, repairs, report, formatName } = imported.value;
  return ok({
    project: projectOf(map),
    repairs,
    report: report.map(describeEntry),
    importedFrom: formatName,
  });
}
