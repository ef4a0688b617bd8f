import { pick } from 'es-toolkit';
import { memoise } from '../base/memoise';
import { freezeMap } from './freeze';
import { COLLECTIONS } from './ids';
import { recordOf, type AtlasMap, type MapElement } from './map';
import { PICTURE_ID, type Pictures } from './pictures';
import { textsOf, type Owner } from './texts';

// A map holds on to a picture whose mark is gone, since the mark may be pasted back. What leaves the map does not.

/** The id alone counts, so that saving while a mark is half retyped loses nothing. */
const idsInOwner = memoise((owner: Owner): string[] =>
  textsOf(owner).flatMap(({ text }) => text.match(PICTURE_ID) ?? []),
);
const idsInRecord = memoise((record: Record<string, MapElement>) =>
  Object.values(record).flatMap(idsInOwner),
);

/** In the order of their ids. */
function among(pictures: Pictures, ids: readonly string[]): Pictures {
  return pick(pictures, ids.toSorted());
}

export function picturesShownBy(owners: readonly Owner[], pictures: Pictures): Pictures {
  return among(pictures, owners.flatMap(idsInOwner));
}

export function picturesShownIn(map: AtlasMap): Pictures {
  if (Object.keys(map.pictures).length === 0) return {};
  return among(map.pictures, [
    ...idsInOwner(map),
    ...COLLECTIONS.flatMap((collection) => idsInRecord(recordOf(map, collection))),
  ]);
}

export function withOnlyShownPictures(map: AtlasMap): AtlasMap {
  return freezeMap({ ...map, pictures: picturesShownIn(map) });
}
