import { isA } from '../../model/ids';
import type { AtlasMap } from '../../model/map';
import type { Frame } from '../../model/places';
import { proseOf } from '../../model/texts';
import type { Tables } from '../tables';
import { Bestiary } from './monsters';
import { scaleFor, type Scale } from './numbers';
import { isStock, scopeOf, type Placed } from './scope';

export interface ConvertOptions {
  /** Scales every threat to a party of this tier. Without it, threats are as the source has them. */
  tier?: number | undefined;
  /** The id of a theme, in place of the node's own or a rolled one. */
  theme?: string | undefined;
  /** Without it, one file is always converted in the same way. */
  seed?: string | undefined;
  tables?: Tables | undefined;
}

/** What is known of the whole dungeon before any of it is changed. */
export interface Job {
  original: AtlasMap;
  frames: readonly Frame[];
  scope: readonly Placed[];
  options: ConvertOptions;
  seed: string;
  scale: Scale;
  bestiary: Bestiary;
}

export function jobFor(original: AtlasMap, frames: readonly Frame[], options: ConvertOptions): Job {
  const scope = scopeOf(original, frames);
  const things = scope.map(({ thing }) => thing);
  const texts = [original, ...things].flatMap((owner) => proseOf(owner).map(({ text }) => text));
  const seed = `${frames[0]?.origin?.source}/${options.seed ?? ''}`;
  const scale = scaleFor(texts, options.tier);
  const listed = things.filter((thing) => isA(thing, 'occupants') && isStock(thing));
  const bestiary = new Bestiary(
    texts,
    listed.map(({ name }) => name),
    scale,
    seed,
  );
  return { original, frames, scope, options, seed, scale, bestiary };
}
