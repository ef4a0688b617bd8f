import { groupBy } from '../base/group-by';
import { memoise } from '../base/memoise';
import { linksIn } from '../text/link-marks';
import { COLLECTIONS, type ElementId } from './ids';
import { followLink, type FollowedLink } from './link-targets';
import { indexOf } from './lookup';
import { recordOf, type AtlasMap, type MapElement } from './map';
import { idOfOwner, proseOf, type Owner, type OwnerId } from './texts';

// All the `[[links]]` of a map.

/** Far quicker than listing an element's texts, and most hold no link. */
function mayLink(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('[[');
  if (typeof value !== 'object') return false;
  for (const field in value)
    if (field !== 'origin' && mayLink(Reflect.get(value, field))) return true;
  return false;
}

const LINKING = COLLECTIONS.map((collection) =>
  indexOf<MapElement, true>(
    (map) => recordOf(map, collection),
    (element) => (mayLink(element) ? [true] : []),
  ),
);

/** The adventure, and each element whose texts may hold a link. */
export function linkingOwners(map: AtlasMap): Owner[] {
  return [map, ...LINKING.flatMap((linking) => linking(map, true))];
}

/** What stands between the brackets of each, in the order of the texts. */
export const linksOf = memoise((owner: Owner): readonly string[] =>
  proseOf(owner).flatMap(({ text }) => linksIn(text).map(({ inner }) => inner)),
);

export interface WikiLink extends FollowedLink {
  from: OwnerId;
}

export const allLinks = memoise((map: AtlasMap): readonly WikiLink[] =>
  linkingOwners(map).flatMap((owner) => {
    const from = idOfOwner(owner);
    return linksOf(owner).map((inner) => ({ ...followLink(map, inner, from), from }));
  }),
);

const linksByTarget = memoise((map: AtlasMap) => groupBy(allLinks(map), ({ id }) => [id]));

/** Those whose texts link to an element, each once. */
export function linkersTo(map: AtlasMap, id: ElementId): OwnerId[] {
  return [
    ...new Set(
      linksByTarget(map)
        .get(id)
        ?.map(({ from }) => from),
    ),
  ];
}
