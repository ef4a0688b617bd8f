import { allOf } from '../model/lookup';
import { quoted } from '../rules/wording';
import type { Check } from './check';

export const randomArrival: Check = {
  id: 'random-arrival',
  severity: 'note',
  title: 'Random arrival',

  *find(map) {
    for (const { id, variants, rumoured, direction } of allOf(map, 'vertices')) {
      if (rumoured || direction === 'out' || !variants.includes('random-destination')) continue;
      yield {
        message: `${quoted(map, id)} delivers travellers to a random place, so they may start anywhere.`,
        subjects: [id],
      };
    }
  },
};
