import { linksIn } from '../text/link-marks';
import { COLLECTIONS, type ElementId } from './ids';
import { followLink, type FollowedLink } from './link-targets';
import { indexOf } from './lookup';
import { recordOf, type AtlasMap, type MapElement } from './map';
import { whileNamedAlike } from './naming';
import { holdsText, idOfOwner, proseOf, type Owner, type OwnerId } from './texts';

// All the `[[links]]` of a map.

const LINKING = COLLECTIONS.map((collection) =>
  indexOf<MapElement, true>(
    (map) => recordOf(map, collection),
    (element) => (holdsText(element, '[') ? [true] : []),
  ),
);

/** The adventure, and each element whose texts may hold a link or a picture. */
export function linkingOwners(map: AtlasMap): Owner[] {
  return [map, ...LINKING.flatMap((linking) => linking(map, true))];
}

export interface WikiLink extends FollowedLink {
  from: OwnerId;
}

const followed = whileNamedAlike(() => new WeakMap<Owner, WikiLink[]>());

/** Typing in one text leaves the links of all other owners followed. */
function linksOf(map: AtlasMap, owner: Owner): readonly WikiLink[] {
  const [known, from] = [followed(map), idOfOwner(owner)];
  const links =
    known.get(owner) ??
    proseOf(owner)
      .flatMap(({ text }) => linksIn(text))
      .map(({ inner }) => ({ ...followLink(map, inner, from), from }));
  known.set(owner, links);
  return links;
}

export function allLinks(map: AtlasMap): WikiLink[] {
  return linkingOwners(map).flatMap((owner) => linksOf(map, owner));
}

/** Those whose texts link to an element, each once. */
export function linkersTo(map: AtlasMap, id: ElementId): OwnerId[] {
  return linkingOwners(map)
    .filter((owner) => linksOf(map, owner).some((link) => link.id === id))
    .map(idOfOwner);
}
