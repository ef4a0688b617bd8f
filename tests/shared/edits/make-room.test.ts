import { expect, it } from 'vitest';
import { addFrame } from '../../../shared/edits/add';
import { DIRECTIONS, extendFrom } from '../../../shared/edits/directions';
import { firstOverlap, makeRoom } from '../../../shared/edits/make-room';
import { arrangeMap } from '../../../shared/layout/arrange';
import { overlapsIn } from '../../support/layout-quality';
import { edited, mapWith, named } from '../../support/maps';

const newest = (map) => Object.values(map.frames).at(-1);

it('maps straight on towards a neighbour, and then makes room', () => {
  const start = arrangeMap(mapWith({ nodes: { North: ['A', 'B', 'C', 'D'], South: ['E'] } }));
  const covered = new Set();
  for (const name of 'ABCD') {
    for (const direction of Object.values(DIRECTIONS)) {
      let map = edited(start, addFrame(named(start, name).id));
      const first = newest(map).position;
      for (let step = 0; step < 4; step++) map = edited(map, extendFrom(newest(map).id, direction));
      const { id, position } = newest(map);
      expect({ x: Math.sign(position.x - first.x), y: Math.sign(position.y - first.y) }).toEqual(
        direction,
      );
      expect(firstOverlap(map, [id]) !== undefined).toBe(overlapsIn(map).length > 0);
      for (const each of overlapsIn(map).flat()) covered.add(each);

      const roomy = edited(map, makeRoom([id]));
      expect(overlapsIn(roomy)).toEqual([]);
      expect(named(roomy, name).position).toEqual(named(map, name).position);
    }
  }
  expect([...covered]).toEqual(expect.arrayContaining(['A', 'South']));
});
