import type { Command } from 'commander';
import { report } from '../outcome';
import { loadProject, writeProject } from '../projects';

export function register(program: Command): void {
  program
    .command('import')
    .description('make a project from an outline or another tool’s map')
    .argument('<file>', 'a project, or anything importable')
    .requiredOption('-o, --output <file>', 'the project to write')
    .action(async (file: string, { output }: { output: string }) => {
      const { project } = await loadProject(file);
      await writeProject(output, project);
      report(`Wrote ${output}.`);
    });
}
