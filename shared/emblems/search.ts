import { once } from 'es-toolkit';
import fuzzysort from 'fuzzysort';
import { emblemNamed, SIGIL } from './emblem-of';
import { ICON_NAMES } from './names';
import { meaningsIn, suggestedIcon, wordsOf } from './suggest';
import { COMMON, MEANINGS } from './words';

export const MOST_FOUND = 150;

/** An emblem's name as people write it. */
export const emblemLabel = (emblem: string): string => emblem.replaceAll('-', ' ');

interface Target {
  text: string;
  icons: readonly string[];
}

const targets = once((): Target[] => [
  ...[...MEANINGS].map(([text, { icons }]) => ({ text, icons })),
  ...ICON_NAMES.map((name) => ({ text: emblemLabel(name), icons: [name] })),
]);

function matching(query: string, threshold: number): string[] {
  return fuzzysort
    .go(query, targets(), { key: 'text', limit: MOST_FOUND, threshold })
    .flatMap(({ obj }) => obj.icons);
}

const meantBy = (text: string): string[] => meaningsIn(wordsOf(text)).flatMap(({ icons }) => icons);

function firstOf(emblems: readonly (string | undefined)[]): string[] {
  const icons = emblems.filter((each) => each !== undefined).filter((each) => each !== SIGIL);
  return [...new Set(icons)].slice(0, MOST_FOUND);
}

/** The icons that answer to what was typed, by their own names or by our words, the best first. */
export function searchEmblems(query: string): string[] {
  const text = emblemLabel(query.replace(/^\s*game-icons:/i, '')).trim();
  if (text === '') return [];
  return firstOf([emblemNamed(query), ...meantBy(text), ...matching(text, 0.5)]);
}

/** Shorter words, such as “of” and “the”, are in the names of icons that have no bearing. */
const SHORTEST_CLUE = 4;

/** What to offer before anything is typed: icons that suit a name, then others that suit any map. */
export function emblemsSuiting(name: string): string[] {
  const clues = wordsOf(name).filter((word) => word.length >= SHORTEST_CLUE);
  const alike = ICON_NAMES.filter((icon) =>
    icon.split('-').some((part) => clues.includes(part) || clues.includes(`${part}s`)),
  );
  const places = [...MEANINGS.values()].filter(({ weight }) => weight === COMMON);
  return firstOf([
    suggestedIcon(name),
    ...meantBy(name),
    ...alike,
    ...places.flatMap(({ icons }) => icons),
  ]);
}
