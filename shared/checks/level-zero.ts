import { isReal } from '../model/real-world';
import { quoted } from '../rules/wording';
import type { Check } from './check';

export const levelZero: Check = {
  id: 'level-zero',
  severity: 'note',
  title: 'Level 0',

  *find(map, { graph }) {
    for (const { frame, node } of graph.places) {
      const place = frame ?? node;
      if (place?.level !== 0 || isReal(map, place.id)) continue;
      yield {
        message: `${quoted(map, place.id)} is level 0, so nothing there needs a roll. Nodes and frames usually have 1 to 10.`,
        subjects: [place.id],
      };
    }
  },
};
