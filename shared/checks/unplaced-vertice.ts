import { allOf } from '../model/lookup';
import { areaOf, frameOf } from '../model/real-world';
import { quoted } from '../rules/wording';
import type { Check } from './check';

export const unplacedVertice: Check = {
  id: 'unplaced-vertice',
  severity: 'note',
  title: 'Unplaced vertice',

  *find(map) {
    for (const vertice of allOf(map, 'vertices')) {
      const { id, arrivesAt, level, rumoured } = vertice;
      if (rumoured || frameOf(map, vertice) || arrivesAt) continue;
      const area = areaOf(map, vertice);
      yield {
        message: area
          ? `${quoted(map, id)} stands in ${quoted(map, area)}, but leads to no frame of the datasphere yet.`
          : level === undefined
            ? `${quoted(map, id)} is incomplete: it has no frame and no level yet.`
            : `${quoted(map, id)} is in no frame yet, so it is neither a way in nor a way out.`,
        subjects: [id],
      };
    }
  },
};
