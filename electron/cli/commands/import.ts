import { Option, type Command } from 'commander';
import { basename } from 'node:path';
import { hasProjectExtension } from '../../../shared/document/project-name';
import { readImport } from '../../../shared/document/read-document';
import { applyEdit } from '../../../shared/edits/edit';
import type { Project } from '../../../shared/file/project';
import { describeEntry } from '../../../shared/file/report';
import { importInto } from '../../../shared/import/import-into';
import type { ImportOptions } from '../../../shared/import/importer';
import { describeMatch, matchIncoming } from '../../../shared/import/match';
import { readTextFile } from '../../host/read-project';
import { addConvertOptions, converterFor, type ConvertFlags, type Converter } from '../converting';
import { orExit, report, Unusable } from '../outcome';
import { keepSource, loadProject, writeProject } from '../projects';

interface Options extends ConvertFlags {
  output: string;
  into?: string;
  level?: string;
  oneWayArrows?: boolean;
  secondCopy?: boolean;
}

const LEVELS = Array.from({ length: 11 }, (_, level) => String(level));

async function addTo(
  projectPath: string,
  file: string,
  reading: ImportOptions,
  secondCopy: boolean | undefined,
  converted: Converter,
): Promise<Project> {
  const { project } = await loadProject(projectPath);
  const { name, text, pictures } = orExit(await readTextFile(file));
  const imported = converted(orExit(readImport(text, name, { ...reading, pictures })));
  for (const entry of imported.report) report(`${basename(file)}: ${describeEntry(entry)}`);

  const again = describeMatch(matchIncoming(project.map, imported, secondCopy));
  if (again) report(again);
  const { map, refused } = applyEdit(project.map, importInto(imported, { secondCopy }));
  if (refused) throw new Unusable(`“${basename(file)}” could not be added. ${refused}`);
  return { ...project, map };
}

export function register(program: Command): void {
  addConvertOptions(program.command('import'))
    .description('make a project from an outline or another tool’s map')
    .argument('<file>', 'a project, or anything importable')
    .requiredOption('-o, --output <file>', 'the project to write')
    .option('--into <project>', 'add to a copy of this project')
    .option('--second-copy', 'with --into, add everything even if it was imported before')
    .addOption(new Option('--level <n>', 'the level of nodes that have none').choices(LEVELS))
    .option('--one-way-arrows', 'read a JSON Canvas arrow as a one-way link')
    .action(async (file: string, options: Options) => {
      const { output, into, level, oneWayArrows, secondCopy } = options;
      const converted = converterFor(options);
      await keepSource(file, output);
      if (into && !hasProjectExtension(into)) await keepSource(into, output);
      const reading = { level: level ? Number(level) : undefined, arrowsOneWay: oneWayArrows };
      const project = into
        ? await addTo(into, file, reading, secondCopy, converted)
        : converted((await loadProject(file, reading)).project);
      await writeProject(output, project, 'Import less at a time, into separate projects.');
    });
}
