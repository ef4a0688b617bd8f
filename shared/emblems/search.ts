import { once } from 'es-toolkit';
import fuzzysort from 'fuzzysort';
import { emblemNamed, SIGIL } from './emblem-of';
import { ICON_NAMES } from './names';
import { meaningsIn, suggestedIcon, wordsOf } from './suggest';
import { COMMON, MEANINGS } from './words';

const MOST_FOUND = 100;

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

function matching(query: string): string[] {
  // fuzzysort indexes and keeps all that it is given, and the whole set would stall the first key.
  const start = query.slice(0, 2).toLowerCase();
  const likely = targets().filter(({ text }) =>
    start.length > 1 ? text.includes(start) : text.startsWith(start),
  );
  return fuzzysort
    .go(query, likely, { key: 'text', limit: MOST_FOUND, threshold: 0.5 })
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
  return firstOf([emblemNamed(query), ...meantBy(text), ...matching(text)]);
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
