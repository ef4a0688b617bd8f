import { describe, expect, it } from 'vitest';
import { showJson } from '../../../electron/cli/show-json';
import { showText } from '../../../electron/cli/show-text';
import { findRoute, writeCost } from '../../../shared/analysis/routes';
import { checkMap, openProblems } from '../../../shared/checks/check-map';
import { connectFrames } from '../../../shared/edits/connect';
import { updateElements } from '../../../shared/edits/update';
import { framesOf, nodesInOrder } from '../../../shared/model/lookup';
import { isSecretPlace } from '../../../shared/rules/secrets';
import { isForced } from '../../../shared/rules/ways/way';
import { allWays, waysFrom } from '../../../shared/rules/ways/ways';
import { clashesIn } from '../../../shared/scene/clashes';
import { legendOf } from '../../../shared/scene/legend';
import { gmView } from '../../../shared/views/gm-view';
import { playerView } from '../../../shared/views/player-view';
import { depictionOf, draw } from '../../support/drawings';
import { edited, named } from '../../support/maps';
import { gmOutputs } from '../../support/outputs';
import { randomMap } from '../../support/random-map';
import { caseMap, mapOf } from '../../support/table';

const lamp = caseMap('real-places');
const warnings = (map) => openProblems(checkMap(map)).filter(({ severity }) => severity !== 'note');
const rules = (map) => warnings(map).map(({ rule }) => rule);
const change = (map, name, fields) =>
  edited(
    map,
    updateElements([named(map, name).id], 'Change', (one) => Object.assign(one, fields)),
  );
const route = (map, from, to) => findRoute(map, named(map, from).id, named(map, to).id);
const steps = (map, from, to) => route(map, from, to)?.frames.map((id) => map.frames[id].name);
const ruin = (vertice = '', crypt = '') =>
  mapOf(`## Ruin (real)\n### Gate\n- barrier: Crypt ${crypt}\n### Crypt
## Node (level 3)\n### Hall\n- vertice: Well (${vertice}stands in: Ruin / Crypt)`);

describe('checks', () => {
  it('say nothing of a village, a ruin and the vertices that stand in them', () => {
    expect(checkMap(lamp).map(({ message }) => message)).toEqual([
      expect.stringContaining('Flame'),
    ]);
  });

  it.each([
    ['areas with no ways', '## Vale (real)\n### Inn\n### Mill (goal)\n#### Loft'],
    [
      'a road between places',
      '## Vale (real)\n### Inn\n- barrier: Ruin / Gate\n## Ruin (real)\n### Gate',
    ],
    ['a stout door', '## Vale (real)\n### Inn\n- barrier: Mill (locked, level 10)\n### Mill'],
    [
      'a key of any level',
      '## Vale (real)\n### Inn\n- key: Bit (level 1)\n- barrier: Mill (locked, level 5, key: Bit)\n### Mill',
    ],
  ])('say nothing of %s', (_, outline) => expect(checkMap(mapOf(outline))).toEqual([]));

  it.each([
    ['a vertice with no way back', ruin('in only, '), ['stranded']],
    ['a broken vertice', ruin('broken, '), ['no-entry']],
    ['a one-way drop', ruin('', '(one-way)'), ['stranded']],
    [
      'a walled-up area',
      mapOf('## Ruin (real)\n### Gate\n- wall: Crypt\n### Crypt'),
      ['unreachable'],
    ],
    [
      'an area cut off from the entry',
      mapOf('## Ruin (real)\n### Gate (entry)\n### Crypt'),
      ['unreachable'],
    ],
    [
      'a sealed place that nothing leads to',
      mapOf('## Vale (real)\n### Inn\n## Moon (real, sealed)\n### Dome'),
      ['unreachable'],
    ],
    [
      'a key behind its door',
      mapOf('## Ruin (real)\n### Gate\n- barrier: Crypt (locked, key: Bit)\n### Crypt\n- key: Bit'),
      ['key-behind-lock'],
    ],
    [
      'a conduit to an area',
      mapOf('## Ruin (real)\n### Gate\n- conduit: Node / Hall\n## Node (level 1)\n### Hall'),
      ['between-worlds'],
    ],
    [
      'a vertice that stands in a frame',
      change(ruin(), 'Ruin', { real: false }),
      ['no-entry', 'between-worlds'],
    ],
  ])('report %s', (_, map, expected) => expect(rules(map)).toEqual(expected));

  it('make a barrier between the worlds a vertice', () => {
    const map = mapOf(
      '## Ruin (real)\n### Gate\n- barrier: Node / Hall\n## Node (level 1)\n### Hall',
    );
    const { fix } = warnings(map).find(({ rule }) => rule === 'between-worlds');
    expect(rules(edited(map, fix))).toEqual([]);
  });
});

describe('a route', () => {
  it('walks overland and through the vertice, and counts actions only from there', () => {
    expect(steps(lamp, 'Inn', 'Soot')).toEqual([
      'Inn',
      'Green',
      'Yard',
      'Wheel room',
      'Cellar',
      'Wick',
      'Soot',
    ]);
    expect(route(lamp, 'Inn', 'Soot').actions).toBe(3);
    expect(writeCost(route(lamp, 'Inn', 'Loft'))).toBe('a walk in the real world');
  });

  it('keeps to the direction of a vertice, and meets its lock', () => {
    expect(steps(ruin('out only, '), 'Gate', 'Hall')).toBeUndefined();
    expect(steps(ruin('out only, '), 'Hall', 'Gate')).toEqual(['Hall', 'Crypt', 'Gate']);
    expect(route(ruin('locked, '), 'Gate', 'Hall').bypassed).toMatchObject([{ real: false }]);
  });
});

describe('what is told', () => {
  const vale = mapOf(`## Vale (real)\n### Inn\n- quality: Smoky
- barrier: Mill (locked, level 4, soulstealing, damaged, hazard: 3 damage)\n### Mill (locked)`);

  it('has a task for a door, and none of the datasphere’s numbers', () => {
    const text = showText(vale, true);
    expect(text).toContain('Task: 4 (12) to pick or force');
    expect(text).toContain('Feature: Smoky');
    const { booklet, foundry, canvas } = gmOutputs(vale);
    for (const told of [text, booklet, foundry, canvas])
      expect(told).not.toMatch(/codebreak|kick|\btouch|\bpeer|daemon|Soulcore|\d actions?/i);
  });

  it('is null in JSON where it does not apply', () => {
    expect(showJson(vale)).toMatchObject({
      nodes: [
        {
          real: true,
          navigate: null,
          frames: [{ touch: null, helperDaemon: null, qualities: [] }, {}],
        },
      ],
      barriers: [{ touch: null, kick: null, actions: null, lock: { task: 4, codebreak: null } }],
    });
    expect(showJson(lamp).vertices[0]).toMatchObject({ frame: 'Wick', standsIn: 'Cellar' });
  });
});

describe('a random map whose first node is made real', () => {
  function madeReal(map) {
    const [place] = nodesInOrder(map);
    const area = framesOf(map, place.id).find(({ id }) => !isSecretPlace(map, id));
    return edited(
      map,
      updateElements([place.id], 'Change', (node) => void (node.real = true)),
      updateElements(Object.keys(map.vertices), 'Change', (vertice) => {
        if (area) vertice.standsIn = area.id;
      }),
    );
  }

  it.each([1, 2, 3, 4, 5, 6])(
    'offers in each place the ways that the one list has (%i)',
    (seed) => {
      const map = madeReal(randomMap(seed));
      const told = ({ kind, via, to, end }) => `${kind} ${via} ${to} ${end}`;
      const chosen = [...allWays(map)].filter(
        (way) => !isForced(way) && !(way.real && way.to === 'real'),
      );
      for (const { id } of Object.values(map.frames))
        expect(
          waysFrom(map, id)
            .map(({ way }) => told(way))
            .sort(),
        ).toEqual(
          chosen
            .filter(({ from }) => from === id)
            .map(told)
            .sort(),
        );
      expect(draw(map).filter(({ kind }) => kind === 'frame')).toHaveLength(
        Object.keys(map.frames).length,
      );
    },
  );
});

describe('the map', () => {
  it('draws a line from a vertice’s frame to its area, with nothing overlapping', () => {
    const { ends, body } = depictionOf(lamp, 'Lamp');
    expect(body).toHaveLength(1);
    expect(ends.map(({ index, head }) => [index, !!head])).toEqual([
      [0, false],
      [1, false],
      [1, true],
    ]);
    expect(clashesIn(gmView(lamp), draw(lamp))).toEqual([]);
    expect(legendOf(draw(lamp))[0].words).toBe('A place in the real world');
  });

  it('joins areas by a way, and the two worlds by a vertice', () => {
    const joined = (from, to) =>
      edited(lamp, connectFrames(named(lamp, from).id, named(lamp, to).id));
    expect(Object.values(joined('Smithy', 'Loft').barriers).at(-1).to).toBe(named(lamp, 'Loft').id);
    expect(Object.values(joined('Soot', 'Inn').vertices).at(-1).standsIn).toBe(
      named(lamp, 'Inn').id,
    );
  });

  it('keeps from players a hidden vertice, and what lies only beyond it', () => {
    const view = playerView(ruin('hidden, '));
    expect(view.frames.map(({ name }) => name)).toEqual(['Gate', 'Crypt']);
    expect(view.vertices).toEqual([]);
  });
});
