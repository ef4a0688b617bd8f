import type { Command } from 'commander';
import { findRoute, writeCost, type Route } from '../../../shared/analysis/routes';
import { nameOf, type AtlasMap } from '../../../shared/model/map';
import { frameNames, type FrameNames } from '../frame-names';
import { print, printJson } from '../outcome';
import { loadProject } from '../projects';

function routeJson(map: AtlasMap, route: Route | undefined): object | null {
  if (!route) return null;
  return {
    actions: route.actions,
    bypassSeconds: route.bypassSeconds,
    steps: route.frames.map((id) => nameOf(map, id)),
    stepIds: route.frames,
    bypassedIds: route.bypassed.map((gate) => gate.owner),
  };
}

function routeText(names: FrameNames, route: Route | undefined): string {
  return route ? `${writeCost(route)}\n  ${route.frames.map(names.labelOf).join(' → ')}` : 'no way';
}

export function register(program: Command): void {
  program
    .command('route')
    .description('find the cheapest way between two frames, with every key and with none')
    .argument('<file>', 'a project, or anything importable')
    .requiredOption('--from <frame>', 'a frame’s name, “Name #2” or “Node / Frame”')
    .requiredOption('--to <frame>', 'the same')
    .option('--json', 'print JSON')
    .action(async (file: string, options: { from: string; to: string; json?: boolean }) => {
      const { map } = (await loadProject(file)).project;
      const names = frameNames(map);
      const from = names.find(options.from);
      const to = names.find(options.to);
      const withKeys = findRoute(map, from, to, { keys: 'all' });
      const withoutKeys = findRoute(map, from, to);
      if (options.json) {
        printJson({ withKeys: routeJson(map, withKeys), withoutKeys: routeJson(map, withoutKeys) });
      } else {
        print(`With every key: ${routeText(names, withKeys)}`);
        print(`With no key: ${routeText(names, withoutKeys)}`);
      }
    });
}
