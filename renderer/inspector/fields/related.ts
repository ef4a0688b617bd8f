import type { ElementId } from '../../../shared/model/ids';
import type { AtlasMap } from '../../../shared/model/map';
import type { Adder } from '../adder';
import Related from '../controls/Related.svelte';
import { alone, control, type Field } from '../field';

/** Other elements that belong to this one, and the ways to add more. */
export function related<T>(
  title: string,
  list: (map: AtlasMap, value: T) => readonly { id: ElementId }[],
  adders: (value: T, map: AtlasMap) => Adder[],
): Field<T> {
  return alone({
    paths: [],
    control: ({ map, first, ids }) =>
      control(Related, {
        title,
        here: ids[0],
        elements: list(map, first),
        adders: adders(first, map),
      }),
  });
}
