import svgpath from 'svgpath';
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

/** PDFKit misplaces a shorthand curve that follows an arc or a curve of the other kind. */
const inLonghand = (d: string): string => svgpath(d).unshort().round(3).toString();

/** Reads the set at the first lookup, and lets go of it with the function. */
export function emblemPaths(): EmblemPaths {
  let icons: Map<string, string> | undefined;
  const ready = new Map<string, string>();
  return (name) => {
    const d = (icons ??= readIconPaths()).get(name);
    if (d !== undefined && !ready.has(name)) ready.set(name, inLonghand(d));
    return ready.get(name);
  };
}
