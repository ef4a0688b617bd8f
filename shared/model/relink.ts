import { memoise } from '../base/memoise';
import { nameKey, plainName } from '../text/escapes';
import { linksIn, readingsOf, replaceLinks } from '../text/link-marks';
import type { ElementId } from './ids';
import { anchorIn, anchorTo, followLink, spellLink, type FollowedLink } from './link-targets';
import { findElement, givenName, type AtlasMap } from './map';
import type { NamingChanges } from './naming';
import {
  findOwner,
  idOfOwner,
  proseOf,
  textAt,
  withOwners,
  withProse,
  type Owner,
  type OwnerId,
  type TextPath,
} from './texts';
import { linkingOwners } from './wiki-links';

// Links are stored by name, as they are typed. These keep their meaning when names change.

function respelled(text: string, change: (inner: string, index: number) => string): string {
  let index = 0;
  return replaceLinks(text, (inner) => `[[${change(inner, index++)}]]`);
}

/** An owner with what stands between the brackets of each link replaced. */
export function withLinks<T extends Owner>(owner: T, change: (inner: string) => string): T {
  return withProse(owner, (text) => respelled(text, change));
}

/** A link that is typed in lower case keeps that, so that its sentence reads the same. */
function anchored(map: AtlasMap, { target }: FollowedLink, id: ElementId, idThere = id): string {
  const isName = nameKey(plainName(target)) === nameKey(givenName(findElement(map, id)));
  return anchorTo(map, id, idThere, isName ? plainName(target) : undefined);
}

/** An anchor is dropped as soon as a name will do. */
function withoutAnchor(map: AtlasMap, inner: string, from: OwnerId): string {
  if (!inner.includes('^')) return inner;
  const { id, target, rest } = followLink(map, inner, from);
  const anchor = anchorIn(target);
  if (!anchor) return inner;
  if (followLink(map, anchor.name + rest, from).id === id) return anchor.name + rest;
  return id ? spellLink(map, id, from, rest) : inner;
}

/** A link that leads, in `after`, where `inner` led in `before`. If that is gone, it leads nowhere. */
function keptLink(before: AtlasMap, after: AtlasMap, inner: string, from: OwnerId): string {
  const meant = followLink(before, inner, from);
  if (!meant.id || meant.id === followLink(after, inner, from).id) return inner;
  return findElement(after, meant.id)
    ? spellLink(after, meant.id, from, meant.rest)
    : anchored(before, meant, meant.id) + meant.rest;
}

function linksAt(owner: Owner | undefined, path: TextPath): string[] {
  return linksIn((owner && textAt(owner, path)) ?? '').map(({ inner }) => inner);
}

function relink(before: AtlasMap, after: AtlasMap, owner: Owner): Owner {
  const from = idOfOwner(owner);
  const earlier = findOwner(before, from);
  const targetOf = (inner = ''): string => readingsOf(inner)[0].target;
  return withProse(owner, (text, path) => {
    const old = owner === earlier ? undefined : linksAt(earlier, path);
    return respelled(text, (inner, index) => {
      // A link that the edit itself wrote or respelled already means what it should.
      const isOld = !old || targetOf(old[index]) === targetOf(inner);
      return withoutAnchor(after, isOld ? keptLink(before, after, inner, from) : inner, from);
    });
  });
}

/** All that its links say, folded as names are. */
const spellingsIn = memoise((owner: Owner): string =>
  proseOf(owner)
    .flatMap(({ text }) => linksIn(text))
    .map(({ inner }) => nameKey(plainName(inner)))
    .join('\n'),
);

/** The owners whose links must be spelled anew to lead, in `after`, where they led in `before`. */
export function relinkedOwners(
  before: AtlasMap,
  after: AtlasMap,
  { isRearranged, names }: NamingChanges,
): Owner[] {
  // A name is typed letter by letter, and moves only the links that spell it or have an anchor.
  const telling = ['^', ...names.map(nameKey).filter(Boolean)];
  return linkingOwners(after).flatMap((owner) => {
    if (!isRearranged && !telling.some((part) => spellingsIn(owner).includes(part))) return [];
    const relinked = relink(before, after, owner);
    return relinked === owner ? [] : [relinked];
  });
}

/** The owners on `map` whose links broke in going from `whole` to `cut`, with those tied to what was cut. */
export function ownersTiedToCut(map: AtlasMap, whole: AtlasMap, cut: AtlasMap): Owner[] {
  return linkingOwners(map).flatMap((owner) => {
    const from = idOfOwner(owner);
    const tied = withProse(owner, (text, path) => {
      const [was, left] = [whole, cut].map((each) => linksAt(findOwner(each, from), path));
      return respelled(text, (inner, index) => {
        const meant = inner === left?.[index] && followLink(whole, was?.[index] ?? '', from);
        if (!meant || !meant.id || findElement(cut, meant.id)) return inner;
        return anchored(whole, meant, meant.id) + meant.rest;
      });
    });
    return tied === owner ? [] : [tied];
  });
}

/** An owner that was cut from `whole`, on its way back to `map`, where names may have changed since. */
export function withLinksTiedBack<T extends Owner>(map: AtlasMap, whole: AtlasMap, owner: T): T {
  return withLinks(owner, (inner) => {
    const link = followLink(whole, inner, idOfOwner(owner));
    if (!link.id) return inner;
    return anchored(findElement(map, link.id) ? map : whole, link, link.id) + link.rest;
  });
}

/** No element has this id. */
export const NOWHERE: ElementId = 'frame_gone';

/**
 * An owner on its way out of `source`, with its links tied to what they lead to there. `idThere` gives
 * the id that each has where it is going. The edit that adds it spells them by name again.
 */
export function withLinksAnchored<T extends Owner>(
  source: AtlasMap,
  owner: T,
  idThere: (id: ElementId) => ElementId | undefined = (id) => id,
): T {
  return withLinks(owner, (inner) => {
    const link = followLink(source, inner, idOfOwner(owner));
    return link.id
      ? anchored(source, link, link.id, idThere(link.id) ?? NOWHERE) + link.rest
      : inner;
  });
}

/** Spells by name the anchored links that lead somewhere on this map. The rest keep their anchors. */
export function withLinksNamed(map: AtlasMap): AtlasMap {
  const owners = linkingOwners(map).map((owner) =>
    withLinks(owner, (inner) =>
      followLink(map, inner, idOfOwner(owner)).id
        ? withoutAnchor(map, inner, idOfOwner(owner))
        : inner,
    ),
  );
  return withOwners(map, owners);
}

/** A text of `from`, with links that lead to the same things wherever it is put. */
export function readFromAnywhere(map: AtlasMap, text: string, from: OwnerId): string {
  return respelled(text, (inner) => {
    const { id, rest } = followLink(map, inner, from);
    const holds = !id || followLink(map, inner, undefined).id === id;
    return holds ? inner : spellLink(map, id, undefined, rest);
  });
}
