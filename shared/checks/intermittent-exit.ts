import { isA, type ElementId } from '../model/ids';
import { findElement, type AtlasMap } from '../model/map';
import { quotedList } from '../rules/wording';
import type { Check } from './check';

function isIntermittent(map: AtlasMap, id: ElementId): boolean {
  const exit = findElement(map, id);
  if (isA(exit, 'vertices')) return exit.variants.includes('intermittent');
  return isA(exit, 'conduits') && exit.intermittent;
}

export const intermittentExit: Check = {
  id: 'intermittent-exit',
  severity: 'note',
  title: 'Intermittent way out',

  *find(map, { graph }) {
    const exits = [...new Set(graph.waysOut.map((passage) => passage.via))];
    if (exits.length === 0 || !exits.every((id) => isIntermittent(map, id))) return;
    yield {
      message: `The only way out is by ${quotedList(map, exits, 'or')}, and that works only now and then.`,
      subjects: exits,
    };
  },
};
