import { memoise } from '../base/memoise';
import { PROSE_FIELDS } from '../model/fields';
import { collectionOf, isA, isIdOf, KINDS, type ElementId } from '../model/ids';
import {
  allElements,
  findElement,
  isThing,
  nameOf,
  type AtlasMap,
  type ElementWithId,
  type MapHeader,
} from '../model/map';
import { frameNamed, renameWikiLinks } from '../model/wiki-links';
import { GONE, type Edit } from './edit';

/**
 * Changes the fields of one element or many. To unset a field, delete it.
 * A name goes through `renameElement`, and a frame's container through `moveFramesInto`.
 */
export function updateElements<I extends ElementId>(
  ids: readonly I[],
  label: string,
  change: (element: ElementWithId<I>) => void,
  mergeKey?: string,
): Edit {
  return {
    label,
    mergeKey,
    apply(map) {
      for (const id of ids) {
        const element = findElement(map, id);
        if (!element) return GONE;
        change(element);
      }
    },
  };
}

export function updateHeader(
  label: string,
  change: (header: MapHeader) => void,
  mergeKey?: string,
): Edit {
  return {
    label,
    mergeKey,
    apply(map) {
      change(map);
    },
  };
}

const elementsWithWikiLinks = memoise((map: AtlasMap) =>
  allElements(map).filter(
    (element) => isThing(element) && PROSE_FIELDS.some((field) => element[field].includes('[[')),
  ),
);

/** Renames anything. `[[Links]]` to a frame follow it. */
export function renameElement(id: ElementId, name: string): Edit {
  return {
    label: `Rename ${KINDS[collectionOf(id)]}`,
    mergeKey: `name of ${id}`,
    // A half-typed name must not capture the links of a frame that is really called that.
    supersedes: true,
    apply(map, before) {
      const element = findElement(map, id);
      if (!isThing(element) && !isA(element, 'planes')) return GONE;
      const oldName = element.name;
      element.name = name;
      if (!isIdOf('frames', id) || frameNamed(before, oldName)?.id !== id) return;
      const linking = elementsWithWikiLinks(before).map((other) => findElement(map, other.id));
      for (const holder of [map, ...linking.filter(isThing)]) {
        for (const field of PROSE_FIELDS)
          holder[field] = renameWikiLinks(holder[field], oldName, nameOf(map, id));
      }
    },
  };
}
