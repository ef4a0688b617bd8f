import { memoise } from '../base/memoise';
import { allOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { foldedName, replaceWikiLinks } from '../model/wiki-links';
import { shownToPlayers } from '../rules/shown-to-players';
import type { PlayerView } from './player-view-types';

/** What players read in place of a link that would name a secret. */
const UNNAMED = 'somewhere';

function namesOf(places: readonly { name: string }[]): Set<string> {
  return new Set(places.map(({ name }) => foldedName(name)));
}

/** The names that belong to secret places and to no other. */
const secretNames = memoise((map: AtlasMap): ReadonlySet<string> => {
  const shown = shownToPlayers(map);
  const places = [...allOf(map, 'nodes'), ...allOf(map, 'frames')];
  const open = namesOf(places.filter(({ id }) => shown.has(id)));
  return new Set([...namesOf(places)].filter((name) => !open.has(name)));
});

function inEveryText<T>(value: T, change: (text: string) => string): T {
  // Only strings are changed, and into strings.
  if (typeof value === 'string') return change(value) as T;
  if (Array.isArray(value)) return value.map((entry) => inEveryText(entry, change)) as T;
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([field, entry]) => [field, inEveryText(entry, change)]);
  return Object.fromEntries(fields) as T;
}

/** Every text of a view, as players may read it: a link stays one only to a place on their map. */
export function withTextForPlayers(
  view: PlayerView,
  map: AtlasMap,
  _fresh: ReadonlyMap<unknown, unknown>,
): PlayerView {
  const known = namesOf([...view.nodes, ...view.frames]);
  function wordsFor(link: string, name: string, words: string): string {
    // A link may be written `Node / Frame`, or `Frame#Heading` as in Obsidian.
    const named = [name, ...name.split(/[/#]/)].map(foldedName);
    if (known.has(foldedName(name))) return link;
    if (words.trim()) return words;
    return named.some((each) => !known.has(each) && secretNames(map).has(each)) ? UNNAMED : name;
  }
  return inEveryText(view, (text) =>
    text.includes('[[') ? replaceWikiLinks(text, wordsFor) : text,
  );
}
