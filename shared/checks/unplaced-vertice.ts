import { allOf } from '../model/lookup';
import { quoted } from '../rules/wording';
import type { Check } from './check';

export const unplacedVertice: Check = {
  id: 'unplaced-vertice',
  severity: 'note',
  title: 'Unplaced vertice',

  *find(map) {
    for (const { id, frame, arrivesAt, level, rumoured } of allOf(map, 'vertices')) {
      if (rumoured || frame || arrivesAt) continue;
      yield {
        message:
          level === undefined
            ? `${quoted(map, id)} is incomplete: it has no frame and no level yet.`
            : `${quoted(map, id)} is in no frame yet, so it is neither a way in nor a way out.`,
        subjects: [id],
      };
    }
  },
};
