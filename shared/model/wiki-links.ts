import { memoise } from '../base/memoise';
import type { AtlasMap } from './map';
import type { Frame } from './places';

const WIKI_LINK = /\[\[([^[\]|\n]+)(\|[^[\]\n]*)?\]\]/g;

export function foldedName(name: string): string {
  return name.trim().replace(/\s+/g, ' ').toLowerCase();
}

const framesByName = memoise((frames: AtlasMap['frames']) => {
  const byName = new Map<string, Frame>();
  for (const frame of Object.values(frames)) {
    const name = foldedName(frame.name);
    if (name && !byName.has(name)) byName.set(name, frame);
  }
  return byName;
});

/** The frame that `[[name]]` leads to: the oldest of that name, in any letter case. */
export function frameNamed(map: AtlasMap, name: string): Frame | undefined {
  return framesByName(map.frames).get(foldedName(name));
}

export function renameWikiLinks(text: string, oldName: string, newName: string): string {
  return replaceWikiLinks(text, (link, name, words) =>
    foldedName(name) === foldedName(oldName) ? `[[${newName}${words && `|${words}`}]]` : link,
  );
}

/** Replaces each `[[name]]` and `[[name|words]]`. */
export function replaceWikiLinks(
  text: string,
  replace: (link: string, name: string, words: string) => string,
): string {
  return text.replace(WIKI_LINK, (link, name: string, words: string = '') =>
    replace(link, name, words.slice(1)),
  );
}
