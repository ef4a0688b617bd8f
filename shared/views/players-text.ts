import { groupBy } from '../base/group-by';
import { memoise } from '../base/memoise';
import { isIdOf, type ElementId } from '../model/ids';
import { followLink } from '../model/link-targets';
import { allOf } from '../model/lookup';
import { allElements, findElement, givenName, type AtlasMap } from '../model/map';
import type { OwnerId } from '../model/texts';
import { nameKey, plainText, splitNumber } from '../text/escapes';
import { escapeLinkName, replaceLinks, wordsAfterBar, wordsOfLink } from '../text/link-marks';
import { pictureMarksIn, replacePictureMarks, writePictureMark } from '../text/picture-marks';
import { isKeptFromPlayers } from './kept-from-players';
import type { Knowledge } from './knowledge';
import type { Passage, PlayerView } from './player-view-types';
import {
  picturesIn,
  withoutGmPictures,
  withPictures,
  type PicturesByPlace,
} from './players-pictures';

export interface Secrecy {
  /** Whether its name is not to be told. */
  isKept(id: ElementId): boolean;
  pictures: PicturesByPlace;
  designed?: Knowledge['designed'];
}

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

const COMMENT = /%%[^]*?%%|<!--(?:(?!<!--)[^])*?-->/g;
/** To the end of its quotation. */
const GM_CALLOUT = /^ {0,3}>[> ]*\[!(?:secret|gm|cue)\b.*(?:\n {0,3}>.*)*\n?/gim;

/** Without comments, Obsidian's or HTML's, the callouts that are the GM's, and the GM's pictures. */
function withoutAsides(map: AtlasMap, text: string): string {
  return withoutGmPictures(map, text.replace(COMMENT, '').replace(GM_CALLOUT, ''));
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
  map: AtlasMap,
  { isKept, designed }: Omit<Secrecy, 'pictures'>,
  view: Pick<PlayerView, 'nodes' | 'frames' | 'vertices'> = { nodes: [], frames: [], vertices: [] },
  fresh: FreshIds = new Map(),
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
    // What play has deleted is no less secret for that.
    const id = link.id ?? (designed && followLink(designed, inner, from).id);
    const isSecretName = id
      ? seen === undefined && isKept(id)
      : [name, ...link.target.split(/[/#^]/)].some((part) =>
          secretNames(map).has(nameKey(plainText(splitNumber(part.trim())?.name ?? part))),
        );
    const unnamed = id && !isIdOf('nodes', id) && !isIdOf('frames', id) ? 'something' : 'somewhere';
    if (words && !(isSecretName && givesAway(words, name))) return asWords(words);
    return isSecretName || name === '' ? unnamed : asWords(name);
  };
}

/** A description puts a passage's cue over it, and a cue is the GM's. */
function withoutCue(map: AtlasMap, text: string): string {
  const headings = allOf(map, 'frames').flatMap(({ passages }) =>
    passages.map(({ cue }) => `**${cue.trim()}**`),
  );
  return text.slice(headings.find((heading) => `${text}\n`.startsWith(`${heading}\n`))?.length);
}

/** A picture by itself is shown whoever it was marked for, but with a caption only if that was theirs. */
export function passageWording(
  map: AtlasMap,
  written: string,
  secrecy: Omit<Secrecy, 'pictures'>,
): Passage {
  const [mark, ...others] = pictureMarksIn(written);
  const isPicture = mark && !others.length && !replacePictureMarks(written, () => '').trim();
  const meant =
    isPicture && !mark.forPlayers
      ? writePictureMark({ source: mark.source, caption: '', forPlayers: true })
      : withoutCue(map, written);
  const wordsFor = linkWording(map, secrecy);
  const text = replaceLinks(withoutAsides(map, meant), (inner) =>
    wordsFor(inner, undefined),
  ).trim();
  return { text, pictures: picturesIn(map, [text]) };
}

/** Every text of a view as players may read it, with the pictures that are marked for them. */
export function withTextForPlayers(
  view: PlayerView,
  map: AtlasMap,
  fresh: FreshIds,
  secrecy: Secrecy,
): PlayerView {
  const wordsFor = linkWording(map, secrecy, view, fresh);
  const owners = new Map([...fresh].map(([id, inView]): [OwnerId, OwnerId] => [inView, id]));

  function told<T>(part: T, from: OwnerId): T {
    return inEveryText(part, (text) =>
      replaceLinks(withoutAsides(map, text), (inner) => wordsFor(inner, from)),
    );
  }
  function toldAt<T extends { readAloud: string }>(part: T, from: OwnerId): T {
    const said = told(part, from);
    return { ...said, readAloud: withPictures(said.readAloud, secrecy.pictures.get(from)) };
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
