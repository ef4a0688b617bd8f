import { frameIdsOf, type Passage } from '../analysis/graph';
import { clusters, spread } from '../analysis/walks';
import { isA } from '../model/ids';
import { allOf } from '../model/lookup';
import { findElement } from '../model/map';
import { quotedList } from '../rules/wording';
import type { Check } from './check';

export const conditionalAccess: Check = {
  id: 'conditional-access',
  severity: 'note',
  title: 'Reached only on a condition',

  *find(map, { graph, reached }) {
    const links = [...allOf(map, 'barriers'), ...allOf(map, 'conduits')];
    if (!links.some((link) => link.condition)) return;
    const conditionOf = ({ via }: Passage): string => {
      const link = findElement(map, via);
      return isA(link, 'barriers', 'conduits') ? link.condition : '';
    };
    const always = spread([graph.origin], (place) =>
      place.exits.filter((passage) => !conditionOf(passage)).map((passage) => passage.to),
    );
    const beyond = new Set([...reached].filter((place) => !always.has(place)));
    beyond.delete(graph.outside);
    const groups = clusters(beyond, ({ exits, entrances }) =>
      [...exits, ...entrances].flatMap(({ from, to }) => [from, to]),
    );
    for (const group of groups) {
      const frames = frameIdsOf(group);
      const way = group.flatMap((place) => place.entrances).find(({ from }) => always.has(from));
      if (!way || frames.length === 0) continue;
      yield {
        message: `The way to ${quotedList(map, frames)} exists only on a condition: ${conditionOf(way)}`,
        subjects: [...frames, way.via],
      };
    }
  },
};
