import { describe, expect, it } from 'vitest';
import { arrangeMap } from '../../../shared/layout/arrange';
import { playerView } from '../../../shared/views/player-view';
import { overlapsIn } from '../../support/layout-quality';
import { mapWith, named } from '../../support/maps';
import { mapsDifferingInSecrets } from '../../support/random-map';

const names = (view) => view.frames.map(({ name }) => name);
const withGate = (add, id) => add('vertices', { frame: id('Gate') });

describe('the player view', () => {
  it('is the same whatever the secrets, even after each map is laid out anew', () => {
    for (let seed = 0; seed < 60; seed++) {
      const [plain, secretive] = mapsDifferingInSecrets(seed).map((map) =>
        playerView(arrangeMap(map)),
      );
      expect(JSON.stringify(secretive)).toBe(JSON.stringify(plain));
      expect(overlapsIn(plain)).toEqual([]);
    }
  });

  it('has the GM’s choice of emblem, size, shape, shore and colour', () => {
    const frame = { emblem: 'anvil', size: 1.5, shape: 'square', colour: 'red' };
    const node = { shore: 'lobed', colour: 'teal' };
    const map = mapWith({ nodes: { A: ['Gate'] } }, (_, id, built) => {
      Object.assign(built.frames[id('Gate')], frame);
      Object.assign(built.nodes[id('A')], node);
    });
    expect(playerView(map)).toMatchObject({ nodes: [node], frames: [frame] });
  });

  it('leaves out what lies only behind a hidden door, even where a wall touches it', () => {
    const barriers = [
      ['Gate', 'Hall'],
      ['Hall', 'Loft', { hidden: true }],
      ['Loft', 'Nest'],
      ['Gate', 'Nest', { state: 'wall' }],
    ];
    const view = playerView(
      mapWith({ nodes: { A: ['Gate', 'Loft', 'Nest', 'Hall'] }, barriers }, withGate),
    );

    expect(view.frames.map(({ number, name, position }) => [number, name, position.x])).toEqual([
      [1, 'Gate', -132],
      [2, 'Hall', 132],
    ]);
    expect(view.barriers).toHaveLength(1);
  });

  it('does not give a secret frame away by its one-way exit', () => {
    const barriers = [
      ['Gate', 'Loft', { hidden: true }],
      ['Loft', 'Gate', { oneWay: true }],
    ];
    expect(
      names(playerView(mapWith({ nodes: { A: ['Gate', 'Loft'] }, barriers }, withGate))),
    ).toEqual(['Gate']);
  });

  it('shows frames that are merely unlinked or walled off, and a draft with no way in', () => {
    const plan = {
      nodes: { A: ['Gate', 'Cyst'], B: ['Island', 'Cove', 'Cave'] },
      barriers: [
        ['Gate', 'Cyst', { state: 'wall' }],
        ['Island', 'Cove'],
        ['Cove', 'Cave', { hidden: true }],
      ],
    };
    expect(names(playerView(mapWith(plan, withGate)))).toEqual(['Gate', 'Cyst', 'Island', 'Cove']);
    expect(names(playerView(mapWith(plan)))).toEqual(['Gate', 'Cyst', 'Island', 'Cove']);
  });

  it('shows a lock as closed until the party has tried it', () => {
    const map = mapWith({
      nodes: { A: ['Gate', 'Vault'] },
      barriers: [['Gate', 'Vault', { name: 'Door', state: 'locked' }]],
    });
    expect(playerView(map).barriers[0].state).toBe('closed');
    const known = {
      discovered: new Set(Object.keys(map.frames)),
      knownLocks: new Set([named(map, 'Door').id]),
    };
    expect(playerView(map, known).barriers[0].state).toBe('locked');
  });

  it('in play, shows the frames seen, their plain doors, and nothing of what is beyond', () => {
    const map = mapWith({
      nodes: { A: ['Gate', 'Hall', 'Loft'], B: ['Far'] },
      barriers: [
        ['Gate', 'Hall'],
        ['Gate', 'Loft', { hidden: true }],
      ],
      conduits: [['Gate', 'Far']],
    });
    const gate = named(map, 'Gate').id;
    const view = playerView(map, {
      discovered: new Set([gate]),
      party: new Map([[gate, ['Ansa']]]),
    });

    expect(view.frames).toMatchObject([{ name: 'Gate', party: ['Ansa'] }]);
    expect(view.doors).toHaveLength(1);
    expect(view.conduits[0].ends.map(({ frame }) => frame)).toEqual(['frame_1', undefined]);
    expect(JSON.stringify(view)).not.toMatch(/Hall|Loft|Far/);
  });

  it('has no caption of a hidden node, though it is marked for players', () => {
    const map = mapWith({ nodes: { A: ['Gate'], B: ['Den'] } }, (add, id, built) => {
      built.nodes[id('B')].hidden = true;
      for (const node of ['A', 'B'])
        add('captions', { text: `On ${node}`, node: id(node), forPlayers: true });
    });
    expect(playerView(map).captions.map(({ text }) => text)).toEqual(['On A']);
  });

  it('does not tell in which order vertices were made', () => {
    const viewOf = (...order) =>
      playerView(
        mapWith({ nodes: { A: ['Gate'] } }, (add, id) =>
          order.forEach((name) => add('vertices', { name, frame: id('Gate') })),
        ),
      );
    expect(viewOf('Arch', 'Well')).toEqual(viewOf('Well', 'Arch'));
  });

  it('in play, shows a hidden vertice or end of a conduit only once it is found', () => {
    const map = mapWith({ nodes: { A: ['Gate'], B: ['Far'], C: ['Yard'] } }, (add, id) => {
      add('vertices', { name: 'Arch', frame: id('Gate'), hidden: true });
      add('conduits', {
        name: 'Flue',
        ends: [{ frame: id('Gate'), hidden: true }, { frame: id('Far') }],
      });
    });
    const shown = (...found) => {
      const discovered = new Set(['Gate', ...found].map((name) => named(map, name).id));
      const { vertices, conduits } = playerView(map, { discovered });
      return [vertices.length, conduits.length];
    };
    expect([shown(), shown('Arch', 'Flue')]).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  it('takes names and scenery from a Plane', () => {
    const map = mapWith({ nodes: { A: ['Gate'] } }, (add, id, built) => {
      const plane = add('planes', { name: 'Sea' }).id;
      built.frames[id('Gate')].readAloud = 'A desert.';
      built.frames[id('Gate')].looks.push({ plane, name: 'Harbour', scenery: 'Gulls' });
    });
    expect(playerView(map, { plane: named(map, 'Sea').id }).frames).toMatchObject([
      { name: 'Harbour', environment: 'Gulls', readAloud: '' },
    ]);
  });
});
