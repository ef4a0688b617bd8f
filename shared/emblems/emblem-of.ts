import { closest } from 'fastest-levenshtein';
import { ICON_NAMES, iconNamed } from './names';
import { suggestedIcon } from './suggest';

/** The emblem that is no icon, but a glyph drawn from the frame's name. */
export const SIGIL = 'sigil';

/**
 * What a frame's disc shows: the GM's choice, or what its name suggests, or a sigil. Players see
 * it, so it must depend on nothing more than they know.
 */
export function emblemOf(frame: { name: string; emblem?: string | undefined }): string {
  const chosen = frame.emblem === undefined ? undefined : emblemNamed(frame.emblem);
  return chosen ?? suggestedIcon(frame.name) ?? SIGIL;
}

function spelt(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/^game-icons\s*:\s*/, '')
    .replace(/['’]/g, '')
    .replace(/[\s_-]+/g, '-');
}

/** The emblem that a typed name means, such as “Stone Tower” or “game-icons:stone-tower”. */
export function emblemNamed(text: string): string | undefined {
  const name = spelt(text);
  return name === SIGIL ? SIGIL : iconNamed(name);
}

/** Longer than any icon's name. */
const LONGEST_GUESS = 60;

/** What was perhaps meant by a name that is no emblem's. */
export function nearestEmblem(text: string): string {
  return closest(spelt(text).slice(0, LONGEST_GUESS), [SIGIL, ...ICON_NAMES]);
}
