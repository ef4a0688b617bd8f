import { memoise } from '../base/memoise';
import type { AtlasMap } from './map';
import type { Frame } from './places';

const WIKI_LINK = /\[\[([^[\]|\n]+)(\|[^[\]\n]*)?\]\]/g;

function fold(name: string): string {
  return name.trim().replace(/\s+/g, ' ').toLowerCase();
}

const framesByName = memoise((frames: AtlasMap['frames']) => {
  const byName = new Map<string, Frame>();
  for (const frame of Object.values(frames)) {
    const name = fold(frame.name);
    if (name && !byName.has(name)) byName.set(name, frame);
  }
  return byName;
});

/** The frame that `[[name]]` leads to: the oldest of that name, in any letter case. */
export function frameNamed(map: AtlasMap, name: string): Frame | undefined {
  return framesByName(map.frames).get(fold(name));
}

export function renameWikiLinks(text: string, oldName: string, newName: string): string {
  return text.replace(WIKI_LINK, (link, name: string, label: string = '') =>
    fold(name) === fold(oldName) ? `[[${newName}${label}]]` : link,
  );
}
