import { describe, expect, it } from 'vitest';
import { findRoute, nearestWayOut, routeBetween } from '../../../shared/analysis/routes';
import { travelGraph } from '../../../shared/analysis/travel-graph';
import { lockSchema } from '../../../shared/model/locks';
import { barrierNumbers } from '../../../shared/rules/barriers';
import { isEntryFrame } from '../../../shared/rules/entry-frames';
import { mapWith, named } from '../../support/maps';
import { mapOf } from '../../support/table';

const route = (map, from, to, options) =>
  findRoute(map, named(map, from).id, named(map, to).id, options);

describe('a way', () => {
  it('is not opened by a key that is only rumoured', () => {
    const locked = (key) =>
      mapOf(`## N (level 4)\n### A\n- key: K ${key}\n- barrier: B (locked, key: K)\n### B`);
    expect(route(locked(''), 'A', 'B', { keys: 'all' }).bypassed).toHaveLength(0);
    expect(route(locked('(rumoured)'), 'A', 'B', { keys: 'all' }).bypassed).toHaveLength(1);
  });

  it.each([
    ['both', [1, 0]],
    ['departure', [0, 1]],
  ])('meets a node’s lock that stops %s on only one of its crossings', (stops, locks) => {
    const map = mapWith(
      { nodes: { N: ['Gate', 'Cell'] }, barriers: [['Gate', 'Cell']] },
      (add, id, built) => {
        add('vertices', { frame: id('Gate') });
        built.nodes[id('N')].lock = lockSchema.parse({ stops });
      },
    );
    expect(
      [route(map, 'Gate', 'Cell'), route(map, 'Cell', 'Gate')].map(
        ({ bypassed }) => bypassed.length,
      ),
    ).toEqual(locks);
  });

  it('leads home by no meat drop, unless that is made to let out', () => {
    const home = (fields) => {
      const map = mapWith({ nodes: { N: ['A'] } }, (add, id) =>
        add('vertices', { frame: id('A'), variants: ['meat-drop'], ...fields }),
      );
      return nearestWayOut(map, named(map, 'A').id) !== undefined;
    };
    expect([home({}), home({ direction: 'out' })]).toEqual([false, true]);
  });

  it('does not go round a vertice’s lock by an entry mark', () => {
    const map = mapOf('## N (level 4)\n### A (entry)\n- vertice: V (locked)');
    const { origin, placeOf } = travelGraph(map);
    expect(routeBetween(origin, placeOf.get(named(map, 'A').id)).bypassed).toHaveLength(1);
  });

  it.each(['suppressed', 'destroyed', 'rumoured'])('is no conduit that is %s', (state) => {
    expect(
      route(mapOf(`## N\n### A\n- conduit: M / B (${state})\n## M\n### B`), 'A', 'B'),
    ).toBeUndefined();
  });
});

it('makes no entry frame of a temporary conduit', () => {
  const isEntry = (words) => {
    const map = mapOf(`## N\n### A\n- conduit: M / B ${words}\n## M\n### B`);
    return isEntryFrame(map, named(map, 'B').id);
  };
  expect([isEntry(''), isEntry('(temporary)')]).toEqual([true, false]);
});

it('lets nobody see out of a frame with one-way sight', () => {
  const map = mapWith(
    { nodes: { N: ['A', 'B'] }, barriers: [['A', 'B', { name: 'Glass', transparent: true }]] },
    (_add, id, built) => (built.frames[id('A')].oneWaySight = true),
  );
  const sees = (direction) => barrierNumbers(map, named(map, 'Glass'), direction).seeThrough;
  expect([sees('forward'), sees('back')]).toEqual([false, true]);
});
