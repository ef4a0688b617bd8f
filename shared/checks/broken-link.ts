import { uniqBy } from 'es-toolkit';
import { anchorIn } from '../model/link-targets';
import { allLinks } from '../model/wiki-links';
import { quoted } from '../rules/wording';
import { nameKey, plainText } from '../text/escapes';
import { wordsOfLink } from '../text/link-marks';
import type { Check } from './check';

export const brokenLink: Check = {
  id: 'broken-link',
  severity: 'note',
  title: 'Broken link',

  *find(map) {
    const broken = allLinks(map).filter(({ id }) => !id);
    for (const { target, from } of uniqBy(
      broken,
      (link) => `${link.from} ${nameKey(link.target)}`,
    )) {
      const where = from ? quoted(map, from) : 'the adventure’s own text';
      const what = anchorIn(target)
        ? `led to a “${wordsOfLink(target)}” that is no longer on the map`
        : `names “${plainText(target)}”, and nothing is called that`;
      yield { message: `A link in ${where} ${what}.`, subjects: from ? [from] : [] };
    }
  },
};
