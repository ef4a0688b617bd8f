import { groupBy } from '../base/group-by';
import { mask, nameKey, plainName, splitNumber, splitOrdinal } from '../text/escapes';
import { escapeLinkName, readingsOf, type LinkParts } from '../text/link-marks';
import { COLLECTIONS, idsOf, isA, isIdOf, KINDS, type ElementId, type NodeId } from './ids';
import { ancestorsOf, indexOf, rankOf } from './lookup';
import { findElement, givenName, nameOf, recordOf, type AtlasMap, type MapElement } from './map';
import { whileNamedAlike } from './naming';
import type { OwnerId } from './texts';
import { nodesAt, placesOf } from './whereabouts';

// What a `[[link]]` leads to, and how to spell one that leads somewhere.

/** All that has a name. */
export const LINKABLE = COLLECTIONS.filter((each) => each !== 'captions' && each !== 'waivers');

const INDEXES = LINKABLE.map((collection) =>
  indexOf<MapElement, string>(
    (map) => recordOf(map, collection),
    (element) => (givenName(element) ? [nameKey(givenName(element))] : []),
  ),
);

/** Where the outline has it, as numbers to compare in turn. */
function placeInText(map: AtlasMap, element: MapElement | undefined): number[] {
  if (!element) return [];
  if (isA(element, 'nodes', 'chapters')) return [element.order];
  if (isA(element, 'frames')) {
    const order = element.node && map.nodes[element.node]?.order;
    return [order ?? Infinity, ...[element, ...ancestorsOf(map, element)].reverse().map(rankOf)];
  }
  const [place] = placesOf(map, element.id);
  const age = Number(/\d*$/.exec(element.id)?.[0]);
  return [...placeInText(map, place && findElement(map, place)), -1, age];
}

function inTurn(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at < 0 ? a.length - b.length : (a[at] ?? 0) - (b[at] ?? -Infinity);
}

/** Things of one name: frames first, and then in the order of the text. */
interface Namesakes {
  all: ElementId[];
  inNode: Map<NodeId | undefined, ElementId[]>;
}

const namesakesKnown = whileNamedAlike(() => new Map<string, Namesakes>());

function homeOf(map: AtlasMap, id: OwnerId): NodeId | undefined {
  return id && nodesAt(map, [id])[0];
}

function namesakes(map: AtlasMap, name: string): Namesakes {
  const [key, known] = [nameKey(name), namesakesKnown(map)];
  let found = known.get(key);
  if (!found) {
    const named = INDEXES.flatMap((index) => index(map, key));
    const all = named
      .map((each) => ({
        id: each.id,
        at: named.length > 1 ? [Number(!isA(each, 'frames')), ...placeInText(map, each)] : [],
      }))
      .sort((a, b) => inTurn(a.at, b.at))
      .map(({ id }) => id);
    const inNode = groupBy(all, (id) => (isIdOf('nodes', id) ? [] : [homeOf(map, id)]));
    inNode.delete(undefined);
    known.set(key, (found = { all, inNode }));
  }
  return found;
}

type Among = (namesakes: Namesakes) => readonly ElementId[] | undefined;

/** `Hall`, `Hall #2` or `12. Hall`, from the first of the lists that has it. */
function pick(map: AtlasMap, raw: string, ...lists: Among[]): ElementId | undefined {
  const called = (name: string): (readonly ElementId[])[] =>
    lists.map((among) => among(namesakes(map, plainName(name))) ?? []);
  const split = splitOrdinal(raw);
  const { number, name } = splitNumber(raw) ?? {};
  const isNumbered = (id: ElementId): boolean =>
    isIdOf('frames', id) && map.frames[id]?.number === number;
  return [
    ...(split ? called(split.name).map((ids) => ids[split.ordinal - 1]) : []),
    ...called(raw).map(([first]) => first),
    ...(name ? called(name).map((ids) => ids.find(isNumbered)) : []),
  ].find(Boolean);
}

/** A name may hold dividers of its own, so each of the first few is tried. */
const MOST_DIVIDERS = 4;

/** `Node / Frame`, or `Node#Frame` as Obsidian has it. `Node /` is the node itself. */
function pickWithinNode(map: AtlasMap, raw: string): ElementId | undefined {
  for (const { index } of [...mask(raw).matchAll(/\/|#(?! ?\d)/g)].slice(0, MOST_DIVIDERS)) {
    const node = pick(map, raw.slice(0, index).trim(), ({ all }) => idsOf('nodes', all));
    if (!node || !isIdOf('nodes', node)) continue;
    const name = raw.slice(index + 1).trim();
    const found = name ? pick(map, name, ({ inNode }) => inNode.get(node)) : node;
    if (found) return found;
  }
  return undefined;
}

const ANCHOR = new RegExp(` \\^((?:${Object.values(KINDS).join('|')})_[\\w-]{1,64})$`);
/** Of a name, an anchored link holds this many letters. */
const ANCHOR_LETTERS = 200;

/**
 * `Hall ^frame_12` means that Hall and no other. A link is spelled so while what it leads to has no
 * name, or is not on this map, so that no namesake can take it over.
 */
export function anchorTo(
  map: AtlasMap,
  id: ElementId,
  idThere = id,
  name = nameOf(map, id),
): string {
  return `${escapeLinkName(name.slice(0, ANCHOR_LETTERS))} ^${idThere}`;
}

export function anchorIn(target: string): { name: string; id: ElementId } | undefined {
  const found = ANCHOR.exec(mask(target));
  // The pattern is that of an id.
  return found ? { name: target.slice(0, found.index), id: found[1] as ElementId } : undefined;
}

function find(map: AtlasMap, target: string, from: OwnerId): ElementId | undefined {
  const anchor = anchorIn(target);
  if (anchor) {
    const element = findElement(map, anchor.id);
    const name = nameKey(givenName(element).slice(0, ANCHOR_LETTERS));
    return name === '' || name === nameKey(plainName(anchor.name)) ? element?.id : undefined;
  }
  const home = homeOf(map, from);
  const anywhere = (raw: string): ElementId | undefined =>
    pick(
      map,
      raw,
      ({ inNode }) => inNode.get(home),
      ({ all }) => all,
    ) ?? pickWithinNode(map, raw);
  return anywhere(target) ?? (target.startsWith('#') ? anywhere(target.slice(1)) : undefined);
}

export interface FollowedLink extends LinkParts {
  /** Undefined where it is broken. */
  id: ElementId | undefined;
}

/** Where a link in a text of `from` leads: to a namesake in the same node, or else to the first. */
export function followLink(map: AtlasMap, inner: string, from: OwnerId): FollowedLink {
  const readings = readingsOf(inner);
  for (const parts of readings) {
    const id = find(map, parts.target, from);
    if (id || anchorIn(parts.target)) return { ...parts, id };
  }
  return { ...readings[0], id: undefined };
}

function* spellingsOf(map: AtlasMap, id: ElementId): Generator<string> {
  const given = givenName(findElement(map, id));
  const name = escapeLinkName(given);
  if (name === '' || name.length > ANCHOR_LETTERS) return;
  yield name;
  const { all, inNode } = namesakes(map, given);
  const home = homeOf(map, id);
  const node = home && escapeLinkName(map.nodes[home]?.name ?? '').slice(0, ANCHOR_LETTERS);
  if (home === id) yield `${name} /`;
  else if (node) {
    yield `${node} / ${name}`;
    yield `${node} / ${name} #${(inNode.get(home) ?? []).indexOf(id) + 1}`;
  }
  yield `${name} #${all.indexOf(id) + 1}`;
}

/** The shortest target that leads to an element from a text of `from`. `rest` is what will follow it. */
export function spellLink(map: AtlasMap, id: ElementId, from: OwnerId, rest = ''): string {
  for (const spelling of spellingsOf(map, id))
    if (followLink(map, spelling + rest, from).id === id) return spelling + rest;
  return anchorTo(map, id) + rest;
}
