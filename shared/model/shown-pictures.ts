import { memoise } from '../base/memoise';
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

/** Those of `pictures` that some text of the map shows, in the order of their ids. */
export function picturesShownIn(map: AtlasMap, pictures: Pictures = map.pictures): Pictures {
  if (Object.keys(pictures).length === 0) return {};
  const ids = new Set([
    ...idsInOwner(map),
    ...COLLECTIONS.flatMap((collection) => idsInRecord(recordOf(map, collection))),
  ]);
  return Object.fromEntries(
    Object.entries(pictures)
      .filter(([id]) => ids.has(id))
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}
