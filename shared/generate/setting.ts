import { seededDice } from '../dice/dice';
import { rollOn } from '../dice/table';
import type { Tables } from './tables';
import { THEMES, type Subtype, type Theme } from './themes';

/** The vocabulary that a node's names and descriptions are drawn from. */
export interface Setting {
  theme: Theme;
  subtype: Subtype;
  /** The region of the real that it has to do with. */
  place: string;
}

export function themeLabel(theme: Theme, subtype: Subtype): string {
  return `${theme.name}: ${subtype.name}`;
}

const BY_LABEL = new Map(
  THEMES.flatMap((theme) =>
    theme.subtypes.map((subtype) => [themeLabel(theme, subtype), { theme, subtype }]),
  ),
);

/** The theme that the GM's own words suggest, such as “a drowned archive”. */
function themeSuggestedBy(label: string): Theme | undefined {
  const words = new Set(label.toLowerCase().split(/[^\p{L}]+/u));
  const isNamed = (word: string): boolean => words.has(word.toLowerCase());
  return (
    THEMES.find(({ id, name }) => isNamed(id) || label.startsWith(name)) ??
    THEMES.find(({ nodes }) => nodes.some(isNamed))
  );
}

/** The setting for a node's `theme` field. What that leaves open is settled by the seed. */
export function settingOf(tables: Tables, label: string, seed: string): Setting {
  const dice = seededDice(`${seed}/setting`);
  const place = rollOn(dice, tables.places).name;
  const known = BY_LABEL.get(label);
  if (known) return { ...known, place };

  const theme = themeSuggestedBy(label) ?? dice.pick(THEMES);
  const own = tables.themes?.find(({ name }) => name === label);
  return { theme, subtype: own ?? dice.pick(theme.subtypes), place };
}
