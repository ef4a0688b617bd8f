import type { EmblemPaths } from '../../shared/emblems/drawing';
import { SUGGESTED_ICONS } from '../../shared/emblems/words';

/** Most maps need no other file, so all of this one is kept. Of the rest, only what was asked for. */
const SUGGESTED_FILE = 'emblems/suggested.json';

/** As scripts/lib/emblem-files.js writes them. */
const fileOf = (name: string): string =>
  SUGGESTED_ICONS.has(name) ? SUGGESTED_FILE : `emblems/${name.slice(0, 2)}.json`;

const loaded = new Map<string, string>();
/** Never asked for twice, so that a file which cannot be read is not fetched at every repaint. */
const asked = new Set<string>();
const fetching = new Set<string>();
let loads = $state(0);

async function load(file: string): Promise<void> {
  fetching.add(file);
  try {
    // The build wrote this file.
    const icons = (await (await fetch(file)).json()) as Record<string, string>;
    for (const [name, d] of Object.entries(icons))
      if (file === SUGGESTED_FILE || asked.has(name)) loaded.set(name, d);
    loads++;
  } catch (error) {
    console.warn(`The emblems in ${file} could not be read.`, error);
  } finally {
    fetching.delete(file);
  }
}

/** The paths of icons, fetched from the app's own files when they are first asked for. */
export const emblems: { readonly paths: EmblemPaths; readonly loads: number } = {
  paths(name) {
    const d = loaded.get(name);
    if (d !== undefined || asked.has(name)) return d;
    asked.add(name);
    const file = fileOf(name);
    if (!fetching.has(file)) void load(file);
    return undefined;
  },
  /** Changes when more paths have arrived. Read it wherever `paths` is drawn from. */
  get loads() {
    return loads;
  },
};
