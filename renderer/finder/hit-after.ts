import type { Hit } from '../../shared/edits/replace';
import type { AtlasMap } from '../../shared/model/map';
import { elementsInStoryOrder } from '../../shared/model/story-order';
import { findOwner, textsOf, type OwnerId } from '../../shared/model/texts';

/** Which match to go on to once one is replaced. It passes over any that the replacement itself holds. */
export function hitAfter(
  map: AtlasMap,
  hits: readonly Hit[],
  replaced: Hit,
  replacement: string,
): number {
  const owners = new Map<OwnerId, number>(elementsInStoryOrder(map).map(({ id }, at) => [id, at]));
  const placeOf = ({ owner }: Hit): number => owners.get(owner) ?? -1;
  const owner = findOwner(map, replaced.owner);
  const paths = (owner ? textsOf(owner) : []).map(({ path }) => path.join());
  const textOf = ({ path }: Hit): number => paths.indexOf(path.join());
  const isLater = (hit: Hit): boolean =>
    (placeOf(hit) - placeOf(replaced) ||
      textOf(hit) - textOf(replaced) ||
      hit.from - replaced.from - replacement.length) >= 0;
  return Math.max(0, hits.findIndex(isLater));
}
