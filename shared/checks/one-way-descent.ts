import { isIdOf } from '../model/ids';
import { allOf } from '../model/lookup';
import { rollsAt } from '../rules/levels';
import { ancientLayerNumbers } from '../rules/places';
import { isOneWay } from '../rules/transit';
import { quoted } from '../rules/wording';
import type { Check } from './check';

export const oneWayDescent: Check = {
  id: 'one-way-descent',
  severity: 'note',
  title: 'One-way descent',

  *find(map, { graph }) {
    if (!allOf(map, 'nodes').some((node) => node.ancientLayer)) return;
    for (const { frame, node, entrances } of graph.places) {
      const layer = node ?? (frame?.node && map.nodes[frame.node]);
      if (!layer?.ancientLayer) continue;
      const descent = entrances.find(({ via }) => {
        const conduit = isIdOf('conduits', via) && map.conduits[via];
        return conduit && isOneWay(conduit);
      });
      if (!descent) continue;
      yield {
        message: `The way down to ${quoted(map, layer.id)} is one-way. Escaping takes ${rollsAt(ancientLayerNumbers(layer.level).escape)}.`,
        subjects: [layer.id, descent.via],
      };
    }
  },
};
