import type { Dice } from '../dice/dice';
import type { Key } from '../model/contents';
import type { FrameId } from '../model/ids';
import type { Site } from './site';
import { nameFrom, PHRASES, sayFresh } from './wording';

/** A key in the style of the site's node, lying in one of its earlier frames or else in `frame`. */
export function makeKey({ shop, setting, earlier }: Site, frame: FrameId, dice: Dice): Key {
  const { keys } = setting.theme;
  const wanted = shop.deal(
    dice,
    keys.map(({ description }) => description),
  );
  const { name, kind, description } = dice.pick(keys.filter((key) => key.description === wanted));
  return shop.make(
    'keys',
    {
      name: nameFrom(shop, dice, setting.subtype.words, [name]),
      kind,
      notes: `${description} ${sayFresh(shop, PHRASES.keySpots, setting, dice)}`,
      frame: earlier.length > 0 ? dice.pick(earlier) : frame,
    },
    dice.seed,
  );
}
