import { minBy } from 'es-toolkit';
import { findEntry } from '../../catalogue/catalogue';
import { isBeing, type BeingEntry } from '../../catalogue/entry';
import { occupantFrom } from '../../catalogue/make';
import { BUILT_IN_TABLES } from '../tables';
import { addTruth } from './lore';
import type { Stage } from './stage';
import { STOCK } from './stock';

interface Beast {
  name: string;
  being: BeingEntry;
  lair?: string;
  readAloud?: string;
  notes?: string;
}

const BEASTS: Beast[] = STOCK.scenes.beasts.flatMap(({ entry, ...row }) => {
  const being = findEntry(entry);
  return being && isBeing(being) ? [{ ...row, name: being.name, being }] : [];
});

const MOST_IN_A_PACK = 3;

/** From the GM's table of creatures if there is one. They are near the level, or else the nearest. */
function beastsFor({ shop }: Stage, level: number): Beast[] {
  const { creatures } = shop.recipe.tables;
  const all =
    creatures === BUILT_IN_TABLES.creatures
      ? BEASTS
      : creatures.map(({ being }) => ({ name: being.name, being }));
  const gap = ({ being }: Beast): number => (being.level ?? level) - level;
  const near = all.filter((beast) => gap(beast) >= -2 && gap(beast) <= 1);
  return near.length > 0 ? near : [minBy(all, (beast) => Math.abs(gap(beast))) ?? []].flat();
}

/** Puts hostile creatures in the frame of a role: more of them, the further below its level they are. */
export function addBeast(stage: Stage, at: string, level: number): Beast {
  const beast = stage.deal(beastsFor(stage, level));
  const count = Math.max(1, Math.min(MOST_IN_A_PACK, 1 + level - (beast.being.level ?? level)));
  const role = stage.nextRole('beast');
  stage.make(role, 'occupants', { ...occupantFrom(beast.being), count, frame: stage.frameOf(at) });
  if (beast.readAloud) stage.say(at, 'readAloud', numbered(beast.readAloud, count));
  if (beast.notes) stage.say(role, 'notes', numbered(beast.notes, count), { level });
  addTruth(stage, at, STOCK.telling.beastTruths, { beast: `{${role}}`, place: `{${at}}` });
  return beast;
}

/** Settles each `<one/several>`. */
function numbered(text: string, count: number): string {
  return text.replace(/<([^<>/]*)\/([^<>]*)>/g, count === 1 ? '$1' : '$2');
}
