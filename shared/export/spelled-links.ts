import type { ElementId } from '../model/ids';
import { followLink } from '../model/link-targets';
import type { AtlasMap } from '../model/map';
import { idOfOwner, withOwners, withProse, type OwnerId } from '../model/texts';
import { linkingOwners } from '../model/wiki-links';
import { replaceLinks, wordsAfterBar, wordsOfLink } from '../text/link-marks';

/** `to` is undefined where the link is broken. */
export type LinkSpelling = (words: string, to: ElementId | undefined, from: OwnerId) => string;

/** A map with each `[[link]]` as another program needs it. */
export function withLinksSpelled(map: AtlasMap, spell: LinkSpelling): AtlasMap {
  const owners = linkingOwners(map).map((owner) => {
    const from = idOfOwner(owner);
    return withProse(owner, (text) =>
      replaceLinks(text, (inner) => {
        const link = followLink(map, inner, from);
        return spell(wordsAfterBar(link) || wordsOfLink(link.target), link.id, from);
      }),
    );
  });
  return withOwners(map, owners);
}
