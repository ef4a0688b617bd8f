import { memoise } from '../base/memoise';
import { COLLECTIONS } from '../model/ids';
import { indexOf } from '../model/lookup';
import { recordOf, type MapElement } from '../model/map';
import { findPicture, isPictureId } from '../model/pictures';
import { holdsText, idOfOwner, proseOf, type Owner } from '../model/texts';
import { quoted } from '../rules/wording';
import { pictureMarksIn } from '../text/picture-marks';
import type { Check } from './check';

const SHOWING = COLLECTIONS.map((collection) =>
  indexOf<MapElement, true>(
    (map) => recordOf(map, collection),
    (element) => (holdsText(element, '![') ? [true] : []),
  ),
);

const marksOf = memoise((owner: Owner) =>
  proseOf(owner).flatMap(({ text }) => pictureMarksIn(text)),
);

export const missingPicture: Check = {
  id: 'missing-picture',
  severity: 'note',
  title: 'Missing picture',

  *find(map) {
    for (const owner of [map, ...SHOWING.flatMap((showing) => showing(map, true))]) {
      const from = idOfOwner(owner);
      const names = marksOf(owner)
        .filter(({ source }) => !findPicture(map.pictures, source))
        .map(({ source, caption }) => (isPictureId(source) && caption) || source.slice(0, 100));
      for (const name of new Set(names)) {
        const where = from ? quoted(map, from) : 'the adventure’s own text';
        yield {
          message: `The picture “${name}” in ${where} is not in this project. Add it again from its file.`,
          subjects: from ? [from] : [],
        };
      }
    }
  },
};
