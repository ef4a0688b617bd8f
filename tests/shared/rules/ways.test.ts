import { describe, expect, it } from 'vitest';
import { findRoute, routeBetween, usualCost } from '../../../shared/analysis/routes';
import { travelGraph } from '../../../shared/analysis/travel-graph';
import { spread } from '../../../shared/analysis/walks';
import { seededDice } from '../../../shared/dice/dice';
import { BARRIER_STATES } from '../../../shared/model/links';
import { writeSheet } from '../../../shared/play/actions/party';
import { datascribe } from '../../../shared/play/actions/vertices';
import { exitsOf } from '../../../shared/play/exits';
import { isSecretPlace } from '../../../shared/rules/secrets';
import { shownToPlayers } from '../../../shared/rules/shown-to-players';
import { placeAtStop } from '../../../shared/rules/ways/way';
import { playerView } from '../../../shared/views/player-view';
import { buildMap, mapWith, named } from '../../support/maps';
import { caseMap, mapOf, Table } from '../../support/table';

const handout = (map) => playerView(map).frames.map(({ name }) => name);

/** Eight frames, joined at random by every kind of way, with every kind of obstacle and secret. */
function tangle(seed) {
  const dice = seededDice(`tangle ${seed}`);
  const seldom = () => dice.chance(0.12);
  const secrecy = () => ({ hidden: seldom(), rumoured: dice.chance(0.06) });
  return buildMap((add) => {
    const nodes = [0, 1].map((at) =>
      add('nodes', { level: 3, rumoured: at > 0 && seldom(), lock: seldom() ? {} : undefined }),
    );
    const frames = [];
    for (let index = 0; index < 8; index++) {
      const parent = index > 0 && dice.chance(0.25) ? dice.pick(frames) : undefined;
      const node = parent?.node ?? dice.pick(nodes).id;
      const own = {
        entry: dice.chance(0.05),
        allAdjacent: dice.chance(0.4),
        lock: seldom() ? {} : undefined,
      };
      frames.push(
        add('frames', { name: `F${index}`, node, parent: parent?.id, ...own, ...secrecy() }),
      );
    }
    const some = () => dice.shuffle(frames).map(({ id }) => id);
    const side = () => ({
      state: dice.pick([...BARRIER_STATES, 'open', 'closed']),
      hidden: seldom(),
    });
    for (let count = 0; count < 8; count++) {
      const [from, to] = some();
      add('barriers', {
        from,
        to,
        ...secrecy(),
        ...side(),
        oneWay: seldom(),
        back: seldom() ? side() : undefined,
      });
    }
    for (let count = dice.die(3); count > 0; count--) {
      const ends = some()
        .slice(0, dice.pick([2, 2, 3]))
        .map((frame, index) => ({
          frame: index > 0 && dice.chance(0.3) ? undefined : frame,
          flow: dice.chance(0.2) ? (index ? 'arrival' : 'departure') : 'both',
          hidden: seldom(),
        }));
      add('conduits', { ends, destroyed: seldom(), ...secrecy() });
    }
    for (let count = dice.die(3) - 1; count > 0; count--) {
      const direction = dice.pick(['both', 'both', 'in', 'out']);
      add('vertices', {
        frame: some()[0],
        direction,
        variants: seldom() ? ['broken'] : [],
        ...secrecy(),
      });
    }
  });
}

describe('route, Play and the players’ view', () => {
  const maps = Array.from({ length: 400 }, (_, seed) => tangle(seed));
  const goes = (map, from) =>
    exitsOf(map, from).flatMap(({ actions, destinations }) =>
      actions === undefined ? [] : destinations.flatMap(({ place }) => place ?? []),
    );

  it('agree on where a party can go from each frame', () => {
    for (const map of maps) {
      const frames = Object.keys(map.frames);
      for (const from of frames) {
        const walked = spread([from], (place) => goes(map, place));
        expect(frames.filter((to) => to === from || findRoute(map, from, to))).toEqual(
          frames.filter((to) => walked.has(to)),
        );
      }
    }
  });

  it('agree on which of those frames lie behind a secret', () => {
    const counts = { shown: 0, kept: 0 };
    for (const map of maps) {
      const shown = shownToPlayers(map);
      const isPlain = (way) => !way.secret && !isSecretPlace(map, placeAtStop(way.to));
      const costOf = (passage) => (isPlain(passage.way) ? usualCost('all')(passage) : undefined);
      const { origin, placeOf, hasVertice } = travelGraph(map);
      const seesVertice = Object.keys(map.vertices).some((id) => shown.has(id));
      const marked = Object.values(map.vertices).some(({ frame }) => map.frames[frame].entry);
      // Players who know of no way in are shown the map as if the secret ones were not there.
      if (hasVertice !== seesVertice || marked) continue;
      const frames = Object.values(map.frames);
      const reached = (options) =>
        frames.filter(({ id }) => routeBetween(origin, placeOf.get(id), options));
      const inPlainSight = reached({ costOf });
      if (inPlainSight.length === 0) continue;
      for (const frame of reached()) {
        const holdsOne = frames.some(({ parent }) => parent === frame.id);
        if (holdsOne && !inPlainSight.includes(frame)) continue;
        expect(shown.has(frame.id)).toBe(inPlainSight.includes(frame));
        counts[shown.has(frame.id) ? 'shown' : 'kept']++;
      }
    }
    expect(Math.min(counts.shown, counts.kept)).toBeGreaterThan(100);
  });
});

describe('the way in', () => {
  it('is no broken vertice', () => expect(handout(caseMap('broken-vertice'))).toEqual(['Hall']));

  it('is an unexplored conduit on a map with no vertice', () =>
    expect(handout(caseMap('conduit-way-in'))).toEqual(['Hall', 'Yard']));

  it.each(['- vertice: V (hidden)', '- vertice: V (out only)'])(
    'is still that conduit to players, with %s behind the secret',
    (line) => {
      const outline = (more) =>
        `## K\n### Loft\n### Vault\n${more}\n### Yard\n- conduit: ?\n- barrier: Vault (hidden)\n- barrier: Loft`;
      expect(handout(mapOf(outline(line)))).toEqual(['Loft', 'Yard']);
      expect(handout(mapOf(outline('')))).toEqual(['Loft', 'Yard']);
    },
  );

  it('is no conduit whose only end on the map is hidden', () => {
    expect(handout(mapOf('## K\n### Basin\n- conduit: ? (arrival only, hidden here)'))).toEqual([
      'Basin',
    ]);
  });

  it('shows the frame round a nested start, and nothing beyond a hidden door to it', () => {
    const map = mapOf(
      '## K\n### Hall\n- barrier: Yard\n#### Cell\n- vertice: V\n- barrier: Hall (hidden)\n### Yard',
    );
    expect(handout(map)).toEqual(['Hall', 'Cell']);
  });
});

describe('a door that is hidden from its back', () => {
  const map = mapWith({
    nodes: { K: ['Gate', 'Hall'] },
    barriers: [
      ['Gate', 'Hall'],
      ['Gate', 'Hall', { state: 'open', back: { hidden: true } }],
    ],
  });

  it('is on no handout', () =>
    expect(playerView(map).barriers.map(({ state }) => state)).toEqual(['closed']));

  it('is not shown in play until it is found', () => {
    const discovered = new Set([named(map, 'Hall').id]);
    expect(playerView(map, { discovered }).doors).toHaveLength(1);
  });
});

describe('a rumoured frame', () => {
  it.each([
    '- barrier: B\n### B (rumoured)',
    '- conduit: M / B\n## M\n### B (rumoured)',
    '- conduit: M / B\n## M (rumoured)\n### B',
    '- barrier: C\n### B (rumoured)\n#### C',
  ])('is no exit in play: %j', (rest) => {
    const table = new Table(`## N\n### A\n${rest}`);
    expect(exitsOf(table.map, table.id('A'))).toEqual([]);
  });

  it('takes nobody in by its vertice', () => {
    const table = new Table('## N\n### A (rumoured)\n- vertice: V', []);
    table.acting = ['Ana'];
    table.do(writeSheet(), { Name: 'Ana' });
    expect(table.try(datascribe()).result.reason).toContain('No vertice leads in');
  });
});
