import { groupBy } from '../base/group-by';
import { memoise } from '../base/memoise';
import { isA, type ElementId } from './ids';
import { framesOf, storyOrder } from './lookup';
import { allElements, type AtlasMap, type MapElement } from './map';
import { holderOf } from './whereabouts';

/** Every element once, as a reader comes to it: each place is followed by what is in it. */
export const elementsInStoryOrder = memoise((map: AtlasMap): readonly MapElement[] => {
  const held = groupBy(
    allElements(map).filter((element) => !isA(element, 'chapters', 'nodes', 'frames')),
    ({ id }) => [holderOf(map, id)],
  );
  const heldBy = (id: ElementId | undefined): MapElement[] =>
    (held.get(id) ?? []).flatMap(withContents);
  const withContents = (element: MapElement): MapElement[] => [element, ...heldBy(element.id)];
  return [
    ...storyOrder(map)
      .flatMap((part) => [part, ...(isA(part, 'nodes') ? framesOf(map, part.id) : [])])
      .flatMap(withContents),
    ...framesOf(map, undefined).flatMap(withContents),
    ...heldBy(undefined),
  ];
});
