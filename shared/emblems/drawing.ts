import { SIGIL } from './emblem-of';
import { SIGIL_WEIGHT, sigilStrokes } from './sigil';
import { pathOf } from './sigil-strokes';

/** The side of the square that every emblem is drawn in. */
export const EMBLEM_SIZE = 512;

export const EMBLEM_CREDIT = 'Emblems: game-icons.net, CC BY 3.0';

/** An icon's SVG path, to be filled by the nonzero rule. Undefined until it has been loaded. */
export type EmblemPaths = (name: string) => string | undefined;

/**
 * With a `weight` the path is stroked, with round caps; without one it is filled. The
 * seed is the frame's name.
 */
export function emblemDrawing(
  emblem: string,
  seed: string,
  paths: EmblemPaths,
): { d: string; weight?: number } | undefined {
  if (emblem === SIGIL)
    return { d: pathOf(sigilStrokes(seed), EMBLEM_SIZE / 2), weight: SIGIL_WEIGHT };
  const d = paths(emblem);
  return d === undefined ? undefined : { d };
}
