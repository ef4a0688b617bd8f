import { beforeEach, describe, expect, it, vi } from 'vitest';
import { runCommand } from '../../../renderer/commands/command';
import { session } from '../../../renderer/session/session.svelte';
import { commands } from '../../../renderer/shell/all-commands';
import { projectOf } from '../../../shared/file/project';
import { boxOf } from '../../../shared/layout/extents';
import { all, barriersOf } from '../../shared/import/support';
import { overlapsIn } from '../../support/layout-quality';
import { mapWith, named } from '../../support/maps';

vi.hoisted(() => vi.stubGlobal('atlas', { invoke: async () => ({}), listen: () => () => {} }));

/** Runs commands by their shortcuts or ids. */
function press(...keys) {
  for (const key of keys)
    runCommand(commands.find(({ id, shortcut }) => [id, shortcut].flat().includes(key)));
}
const get = (name) => named(session.map, name);
const select = (...names) => session.select(names.map((name) => get(name).id));
const selectedName = () => session.map.frames[session.selection[0]]?.name;

beforeEach(() => {
  const map = mapWith({
    nodes: { Top: ['A', 'B', 'C'], Low: ['D'] },
    barriers: [['A', 'B']],
    conduits: [['A', 'D']],
  });
  session.load(projectOf(map));
  select('A');
});

describe('mapping by keyboard', () => {
  it('walks barriers and conduits, and steps over to an unlinked frame', () => {
    const visited = ['ArrowDown', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight'].map(
      (key) => (press(key), selectedName()),
    );
    expect(visited).toEqual(['D', 'A', 'B', 'C', 'C']);
  });

  it('adds a frame in a direction, links to one that is there, and links only once', () => {
    const before = all(session.map, 'frames');
    press('Alt+ArrowUp');
    expect(session.map.frames[session.selection[0]].position).toEqual({ x: 0, y: -160 });
    select('A');
    press('Alt+ArrowRight', 'Alt+ArrowRight');
    expect(barriersOf(session.map)).toEqual(['A - B closed', 'A - Frame 4 closed', 'B - C closed']);
    expect(all(session.map, 'frames')).toEqual(expect.arrayContaining(before));
  });

  it('acts on the barrier just walked, and gives a new key to the lock that has none', () => {
    press('Alt+ArrowRight', 'Alt+ArrowRight', 'ArrowLeft', 'B', 'Shift+H', 'O', 'K', 'K');
    expect(barriersOf(session.map)).toEqual(['A - B closed', 'B > C locked hidden']);
    expect(all(session.map, 'keys').map(({ frame }) => frame)).toEqual([get('B').id, get('B').id]);
    expect(all(session.map, 'barriers')[1].keys).toEqual([all(session.map, 'keys')[0].id]);
  });

  it('goes round a frame’s links, and locks a conduit at its first end', () => {
    press('.', '.', 'L', '.');
    expect(all(session.map, 'conduits')[0].ends.map(({ lock }) => Boolean(lock))).toEqual([
      true,
      false,
    ]);
    expect(selectedName()).toBe('A');
  });

  it('sets levels by digit, and lets all but a node inherit again', () => {
    select('A', 'Low');
    press('0');
    expect([get('A').level, get('Low').level]).toEqual([10, 10]);
    press('-');
    expect([get('A').level, get('Low').level]).toEqual([undefined, 10]);
  });

  it('changes nothing while the map is seen as players see it', () => {
    const before = session.map;
    session.showAsPlayers(true);
    press('Delete', '5', 'F');
    expect(session.map).toBe(before);
  });
});

describe('arranging', () => {
  it('aligns across nodes, and distributes with equal gaps', () => {
    select('B', 'D');
    press('align.right');
    expect(boxOf(session.map, get('D').id).x).toBe(boxOf(session.map, get('B').id).x);
    press('Shift+ArrowRight');
    select('A', 'B', 'C');
    expect(get('B').position.x).toBe(276);
    press('distribute.x');
    expect(['A', 'B', 'C'].map((name) => get(name).position.x)).toEqual([0, 264, 528]);
  });

  it('duplicates frames into their node with the barrier between them', () => {
    select('A', 'B');
    press('Mod+D');
    expect(barriersOf(session.map)).toEqual(['A - B closed', 'A - B closed']);
    expect(session.selection.map((id) => session.map.frames[id].node)).toEqual([
      get('Top').id,
      get('Top').id,
    ]);
    expect(overlapsIn(session.map)).toEqual([]);
  });
});

describe('drawing by keyboard', () => {
  const valuesAfter = (keys, read) => keys.map((key) => (press(key), read()));

  it('steps the size up to its limit, and back through the usual one', () => {
    expect(valuesAfter([...'>>>><<<<'], () => get('A').size)).toEqual([
      1.25,
      1.5,
      2,
      2,
      1.5,
      1.25,
      undefined,
      0.8,
    ]);
  });

  it('goes round the shapes, and brings several things to one colour', () => {
    expect(valuesAfter([...'SSSS'], () => get('A').shape)).toEqual([
      'square',
      'hexagon',
      'octagon',
      undefined,
    ]);
    press('Shift+C');
    select('A', 'B', 'Low');
    press('Shift+C');
    expect(['A', 'B', 'Low'].map((name) => get(name).colour)).toEqual(['green', 'green', 'green']);
  });

  it('bends the link just walked, and straightens it again', () => {
    press('ArrowRight');
    expect(valuesAfter([...'][['], () => all(session.map, 'barriers')[0].bends)).toEqual([
      [{ along: 0.5, aside: 0.125 }],
      undefined,
      [{ along: 0.5, aside: -0.125 }],
    ]);
  });

  it('does not bend an unexplored conduit', () => {
    press('C');
    session.select([all(session.map, 'conduits').at(-1).id]);
    const before = session.map;
    press(']');
    expect(session.map).toBe(before);
  });

  it('reaches from a frame to its node, and resets all that is selected', () => {
    const before = session.map;
    press('Shift+L', 'Shift+S', 'Shift+N');
    expect(get('Top')).toMatchObject({ shore: 'smooth', collapsed: true });
    expect([get('A').labelSide, session.selection]).toEqual(['above', [get('Top').id]]);
    select('A', 'Top');
    press('Shift+R');
    expect(session.map).toEqual(before);
  });
});
