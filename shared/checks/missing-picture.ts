import { memoise } from '../base/memoise';
import { findPicture, isPictureId } from '../model/pictures';
import { idOfOwner, proseOf, type Owner } from '../model/texts';
import { linkingOwners } from '../model/wiki-links';
import { quoted } from '../rules/wording';
import { pictureMarksIn } from '../text/picture-marks';
import type { Check } from './check';

const marksOf = memoise((owner: Owner) =>
  proseOf(owner).flatMap(({ text }) => pictureMarksIn(text)),
);

export const missingPicture: Check = {
  id: 'missing-picture',
  severity: 'note',
  title: 'Missing picture',

  *find(map) {
    for (const owner of linkingOwners(map)) {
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
