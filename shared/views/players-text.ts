import { groupBy } from '../base/group-by';
import { memoise } from '../base/memoise';
import { isA, type ElementId } from '../model/ids';
import { followLink } from '../model/link-targets';
import { allElements, findElement, givenName, type AtlasMap } from '../model/map';
import type { OwnerId } from '../model/texts';
import { nameKey, plainText, splitNumber } from '../text/escapes';
import { escapeLinkName, replaceLinks, wordsAfterBar, wordsOfLink } from '../text/link-marks';
import { isKeptFromPlayers } from './kept-from-players';
import type { PlayerView } from './player-view-types';
import {
  picturesForPlayers,
  picturesIn,
  withoutGmPictures,
  withPictures,
} from './players-pictures';

/** The view's own id for each place that it has. */
export type FreshIds = ReadonlyMap<OwnerId, ElementId>;

/** The names that belong to secrets and to nothing else. */
const secretNames = memoise((map: AtlasMap): ReadonlySet<string> => {
  const byName = groupBy(allElements(map), (element) => [nameKey(givenName(element))]);
  const isSecretName = (name: string): boolean =>
    name !== '' && (byName.get(name) ?? []).every(({ id }) => isKeptFromPlayers(map, id));
  return new Set([...byName.keys()].filter(isSecretName));
});

/** A name as words of a sentence, with nothing in it read as a link. */
function asWords(name: string): string {
  return name.replace(/[\\[\]|]/g, '\\$&');
}

/** “the Well” names the Well, and “a dry well” only describes it. */
function givesAway(words: string, name: string): boolean {
  const spaced = (text: string): string => ` ${text.match(/[\p{L}\p{N}]+/gu)?.join(' ')} `;
  const isSingleWord = !/\s/.test(name);
  const fold = isSingleWord ? String : nameKey;
  return nameKey(words) === nameKey(name) || spaced(fold(words)).includes(spaced(fold(name)));
}

/** Obsidian's and HTML's. */
function withoutComments(text: string): string {
  return text.replace(/%%[^]*?%%|<!--(?:(?!<!--)[^])*?-->/g, '');
}

export function inEveryText<T>(value: T, change: (text: string) => string): T {
  // Only strings are changed, and into strings.
  if (typeof value === 'string') return change(value) as T;
  if (Array.isArray(value)) return value.map((entry) => inEveryText(entry, change)) as T;
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([field, entry]) => [field, inEveryText(entry, change)]);
  return Object.fromEntries(fields) as T;
}

/**
 * What players read for a link. It stays one only to a place on their map, and is spelled afresh,
 * since the GM's spelling may tell it from a hidden namesake.
 */
function linkWording(
  view: PlayerView,
  map: AtlasMap,
  fresh: FreshIds,
): (inner: string, from: OwnerId) => string {
  const places = [...view.nodes, ...view.frames];
  const names = new Map<OwnerId, string>(places.map(({ id, name }) => [id, name]));
  const namesakes = groupBy([...places, ...view.vertices], ({ name }) => [nameKey(name)]);
  return (inner, from) => {
    const link = followLink(map, inner, from);
    const [words, target] = [wordsAfterBar(link), link.id && findElement(map, link.id)];
    const seen = names.get(fresh.get(link.id));
    if (seen && namesakes.get(nameKey(seen))?.length === 1)
      return `[[${escapeLinkName(seen)}${words && link.rest}]]`;

    const name = seen ?? (target ? givenName(target) : wordsOfLink(link.target));
    const isSecretName = target
      ? seen === undefined && isKeptFromPlayers(map, target.id)
      : [name, ...link.target.split(/[/#^]/)].some((part) =>
          secretNames(map).has(nameKey(plainText(splitNumber(part.trim())?.name ?? part))),
        );
    const unnamed = target && !isA(target, 'nodes', 'frames') ? 'something' : 'somewhere';
    if (words && !(isSecretName && givesAway(words, name))) return asWords(words);
    return isSecretName || name === '' ? unnamed : asWords(name);
  };
}

/** Every text of a view as players may read it, with the pictures that are marked for them. */
export function withTextForPlayers(view: PlayerView, map: AtlasMap, fresh: FreshIds): PlayerView {
  const wordsFor = linkWording(view, map, fresh);
  const owners = new Map([...fresh].map(([id, inView]): [OwnerId, OwnerId] => [inView, id]));
  const marked = picturesForPlayers(map);

  function told<T>(part: T, from: OwnerId): T {
    return inEveryText(part, (text) =>
      replaceLinks(withoutGmPictures(map, withoutComments(text)), (inner) => wordsFor(inner, from)),
    );
  }
  function toldAt<T extends { readAloud: string }>(part: T, from: OwnerId): T {
    const said = told(part, from);
    return { ...said, readAloud: withPictures(said.readAloud, marked.get(from)) };
  }

  const { nodes, frames, ...rest } = view;
  const texts = {
    ...toldAt(rest, undefined),
    nodes: nodes.map((node) => toldAt(node, owners.get(node.id))),
    frames: frames.map((frame) => toldAt(frame, owners.get(frame.id))),
  };
  return {
    ...texts,
    pictures: picturesIn(
      map,
      [texts, ...texts.nodes, ...texts.frames].map(({ readAloud }) => readAloud),
    ),
  };
}
