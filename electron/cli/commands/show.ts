import type { Command } from 'commander';
import { print, printJson } from '../outcome';
import { loadProject } from '../projects';
import { showJson } from '../show-json';
import { showText } from '../show-text';

export function register(program: Command): void {
  program
    .command('show')
    .description('print the map with every inherited level and derived number worked out')
    .argument('<file>', 'a project, or anything importable')
    .option('--json', 'print JSON')
    .option('--why', 'give the reason for each number')
    .action(async (file: string, { json, why = false }: { json?: boolean; why?: boolean }) => {
      const { map } = (await loadProject(file)).project;
      if (json) printJson(showJson(map));
      else print(showText(map, why));
    });
}
