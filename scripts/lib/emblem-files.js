import { join } from 'node:path';
import { readJson, root } from './shell.js';

/** The files that renderer/ui/emblems.svelte.ts fetches, and the text of each. */
function files() {
  const { icons } = readJson(join(root, 'node_modules/@iconify-json/game-icons/icons.json'));
  const suggested = new Set(
    Object.values(readJson(join(root, 'assets/emblems/words.json')))
      .flatMap(Object.values)
      .flat(),
  );
  const groups = {};
  for (const [name, { body }] of Object.entries(icons)) {
    const file = `emblems/${suggested.has(name) ? 'suggested' : name.slice(0, 2)}.json`;
    (groups[file] ??= {})[name] = / d="([^"]*)"/.exec(body)[1];
  }
  return Object.entries(groups).map(([file, paths]) => [file, JSON.stringify(paths)]);
}

/** A Vite plugin that puts the icon set beside the page, in files small enough to read on demand. */
export function emblemFiles() {
  return {
    name: 'emblem-files',
    generateBundle() {
      for (const [fileName, source] of files()) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer(server) {
      for (const [file, source] of files())
        server.middlewares.use(`/${file}`, (_request, response) => response.end(source));
    },
  };
}
