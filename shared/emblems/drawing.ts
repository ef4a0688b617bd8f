import { SIGIL } from './emblem-of';
import { SIGIL_WEIGHT, sigilPath } from './sigil';

/** The side of the square that every emblem is drawn in. */
export const EMBLEM_SIZE = 512;

export const EMBLEM_CREDIT = 'Emblems: game-icons.net, CC BY 3.0';

/** An icon's SVG path, to be filled by the nonzero rule. Undefined until it has been loaded. */
export type EmblemPaths = (name: string) => string | undefined;

/**
 * With a `weight` the path is stroked, with round caps and joins; without one it is filled. The
 * seed is the frame's name.
 */
export function emblemDrawing(
  emblem: string,
  seed: string,
  paths: EmblemPaths,
): { d: string; weight?: number } | undefined {
  if (emblem === SIGIL) return { d: sigilPath(seed), weight: SIGIL_WEIGHT };
  const d = paths(emblem);
  return d === undefined ? undefined : { d };
}
