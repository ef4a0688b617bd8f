import { readingsOf, replaceLinks } from '../text/link-marks';
import type { ElementId } from './ids';
import { anchorIn, anchorTo, followLink, spellLink } from './link-targets';
import { findElement, type AtlasMap } from './map';
import { findOwner, idOfOwner, withOwners, withProse, type Owner, type OwnerId } from './texts';
import { linkingOwners, linksOf } from './wiki-links';

// Links are stored by name, as they are typed. These keep their meaning when names change.

/** An owner with each link's inside replaced. Links are counted from 0, as in `linksOf`. */
export function withLinks<T extends Owner>(
  owner: T,
  change: (inner: string, index: number) => string,
): T {
  let index = 0;
  return withProse(owner, (text) => replaceLinks(text, (inner) => `[[${change(inner, index++)}]]`));
}

/** An anchor is dropped as soon as a name will do. */
function withoutAnchor(map: AtlasMap, inner: string, from: OwnerId): string {
  const { id, target, rest } = followLink(map, inner, from);
  const anchor = anchorIn(target);
  if (!anchor) return inner;
  if (id) return spellLink(map, id, from, rest);
  return followLink(map, anchor.name + rest, from).id ? inner : anchor.name + rest;
}

function relink(before: AtlasMap, after: AtlasMap, owner: Owner): Owner {
  const from = idOfOwner(owner);
  const earlier = findOwner(before, from);
  const [old, now] = [earlier ? linksOf(earlier) : [], linksOf(owner)];
  const targetOf = (inner = ''): string => readingsOf(inner)[0].target;
  // Links that the edit itself wrote or respelled already mean what it meant.
  const areKept = old.every((inner, index) => targetOf(inner) === targetOf(now[index]));
  return withLinks(owner, (inner, index) => {
    const oldInner = areKept ? old[index] : undefined;
    const meant = oldInner === undefined ? undefined : followLink(before, oldInner, from);
    const followed = followLink(after, inner, from);
    if (!meant?.id || meant.id === followed.id) return withoutAnchor(after, inner, from);
    const rest = inner.trim().slice(meant.target.length).trimStart();
    if (findElement(after, meant.id)) return spellLink(after, meant.id, from, rest);
    return followed.id ? anchorTo(before, meant.id) + rest : inner;
  });
}

/** The owners whose links must be spelled anew to lead, in `after`, where they led in `before`. */
export function relinkedOwners(before: AtlasMap, after: AtlasMap): Owner[] {
  return linkingOwners(after).flatMap((owner) => {
    const relinked = relink(before, after, owner);
    return relinked === owner ? [] : [relinked];
  });
}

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
    const { id, rest } = followLink(source, inner, idOfOwner(owner));
    return id ? anchorTo(source, id, idThere(id) ?? 'frame_gone') + rest : inner;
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
