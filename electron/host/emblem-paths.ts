import type { EmblemPaths } from '../../shared/emblems/drawing';
import { readPackageFile } from './package-file';

export interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

export function readIconSet(): IconSet {
  // The package's version is pinned, and a test reads every icon.
  return JSON.parse(readPackageFile('@iconify-json/game-icons/icons.json').toString()) as IconSet;
}

/** Each icon's path as the set has it. */
function readIconPaths(): Map<string, string> {
  return new Map(
    Object.entries(readIconSet().icons).map(([name, { body }]) => [
      name,
      / d="([^"]*)"/.exec(body)?.[1] ?? '',
    ]),
  );
}

/** Reads the set at the first lookup, and lets go of it with the function. */
export function emblemPaths(): EmblemPaths {
  let icons: Map<string, string> | undefined;
  return (name) => (icons ??= readIconPaths()).get(name);
}
