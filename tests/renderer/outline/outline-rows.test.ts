import { describe, expect, it } from 'vitest';
import { nameSeenFrom } from '../../../renderer/elements/exit-name';
import { outlineRows, pathTo } from '../../../renderer/outline/outline-rows';
import { allElements } from '../../../shared/model/map';
import { mapWith } from '../../support/maps';
import { randomMap } from '../../support/random-map';

describe('the outline', () => {
  it('names each link for where it leads from the frame that lists it', () => {
    const map = mapWith({
      nodes: { Reef: ['Gate', 'Den'] },
      barriers: [['Gate', 'Den', { oneWay: true }]],
      conduits: [['Den', '?']],
    });
    const lines = outlineRows(map, () => true).map(
      ({ id, parent, depth }) => ' '.repeat(depth) + nameSeenFrom(map, id, parent),
    );
    expect(lines).toEqual(['Reef', ' Gate', '  To Den', ' Den', '  From Gate', '  To Unexplored']);
  });

  it.each([1, 2, 3, 4, 5])(
    'shows any element once the path to it is unfolded (seed %d)',
    (seed) => {
      const map = randomMap(seed);
      const unlisted = allElements(map).filter(({ id }) => {
        const path = pathTo(map, id);
        return !outlineRows(map, (each) => path.includes(each)).some((row) => row.id === id);
      });
      expect(unlisted).toEqual([...Object.values(map.planes), ...Object.values(map.waivers)]);
    },
  );
});
