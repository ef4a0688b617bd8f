import { describe, expect, it } from 'vitest';
import { findEntry } from '../../../shared/catalogue/catalogue';
import { takeKey } from '../../../shared/play/actions/things';
import { endEffect, wait } from '../../../shared/play/actions/time';
import { placeAt } from '../../../shared/play/actions/travel';
import { forecast } from '../../../shared/play/forecast';
import { POWERS } from '../../../shared/play/powers/all-powers';
import { nextWave } from '../../../shared/play/powers/menaces';
import { qualitiesOf } from '../../../shared/rules/places';
import { difficulties, power, Table } from '../../support/table';

const HOUR = 3600;
const SAVE = 'Ana: Might defense against deletion';
const refusal = (table, name, answers) => table.try(power(name), answers).result.reason;
const menace = ({ state }) => [...state.effects.values()].find((effect) => effect.menace);
const preview = (table, name, answers) =>
  forecast(table.state, table.try(power(name), answers).result.value.state);

it('describes each power, by the catalogue where it can', () => {
  expect(POWERS.filter(({ description }) => !description)).toEqual([]);
  expect(POWERS.filter(({ id }) => !findEntry(id)).map(({ name }) => name)).toEqual([
    'Temporary conduit',
  ]);
});

describe('locks', () => {
  const outline =
    '## Low (level 2)\n### Pit\n- conduit: High\n- barrier: Nook\n### Nook\n## High (level 7)\n### Peak';
  const locked = (level) =>
    new Table(`## N (level 1)\n### Hall\n- barrier: Cell (locked, level ${level})\n### Cell`);

  it.each([
    ['Pit', 'Peak', 5],
    ['Peak', 'Pit', 7],
  ])(
    'a level 5 frame lock in %s locks the conduit to %s at %i for 28 hours',
    (near, far, level) => {
      const table = new Table(outline);
      table.do(placeAt(table.id(near)));
      table.use('Frame lock', { Level: 5 });
      expect(table.map.barriers).toBe(table.prepared.barriers);
      table.do(wait(28 * HOUR - 1));
      expect(table.exit(far).threshold.lock.level).toBe(level);
      table.do(wait(1));
      expect(table.map).toBe(table.prepared);
    },
  );

  it('a frame lock stops those who would come the other way', () => {
    const table = new Table(outline);
    table.use('Frame lock');
    table.do(placeAt(table.id('Peak')));
    expect(table.go('Pit').text).toContain('stops Ana');
  });

  it('a universal lock takes the higher level', () => {
    const table = new Table(outline);
    table.use('Universal lock', { Level: 4, 'It locks': table.exit('Nook').key });
    expect(table.exit('Nook').threshold.lock.level).toBe(4);
  });

  it('a level 5 universal key opens level 5 and not 6', () => {
    expect(refusal(locked(6), 'Universal key', { Level: 5 })).toContain('too high');
    const table = locked(5);
    table.use('Universal key', { Level: 5 });
    expect(table.exit('Cell').nature).toBe('open');
  });

  it.each([
    [4, 'Cell'],
    [5, 'Hall'],
  ])('a level 5 frame strider at a level %i lock ends in %s, in no time', (level, end) => {
    const table = locked(level);
    table.use('Frame strider', { Level: 5 });
    table.go('Cell');
    expect([table.where(), table.state.clock]).toEqual([end, 10]);
  });

  it('a breach opens any lock, for three minutes', () => {
    const table = locked(10);
    table.use('Barrier breach', { Level: 1 });
    table.go('Cell');
    table.do(wait(180));
    table.go('Hall');
    expect(table.where()).toBe('Cell');
  });
});

describe('frames', () => {
  const walled = (far) =>
    new Table(
      `## N (level 4)\n- quality: fog\n### Hall\n- wall: Cell\n- creature: Imp\n### Cell (${far})`,
    );

  it('a level 4 needle joins levels 4 and 3 for four minutes, and refuses 5', () => {
    expect(refusal(walled('level 5'), 'Frame needle', { Level: 4 })).toBe(
      'Cell is level 5, too high for a level 4 frame needle.',
    );
    const table = walled('level 3');
    table.use('Frame needle', { Level: 4 });
    table.walk('Cell');
    table.do(wait(229));
    expect(Object.values(table.map.barriers)).toMatchObject([
      { state: 'wall' },
      { state: 'open', level: 0 },
    ]);
    table.do(wait(1));
    expect([table.map, table.where()]).toEqual([table.prepared, 'Cell']);
  });

  it('a needle into a locked frame takes a roll against the lock, or is wasted', () => {
    const table = walled('level 3, locked');
    table.use('Frame needle', { 'Understanding numenera against the lock': 8 });
    expect(table.map).toBe(table.prepared);
    table.use('Frame needle', { 'Understanding numenera against the lock': 9 });
    table.walk('Cell');
    expect(table.where()).toBe('Cell');
  });

  it('a meld keeps the higher level, the contents and the outside links, until a voice undoes it', () => {
    const table = new Table(
      '## N (level 2)\n### A\n- barrier: B\n### B (level 6)\n- key: Seal\n- quality: fog\n- barrier: C\n#### Inner\n### C',
    );
    const a = table.id('A');
    table.use('Meld frame');
    expect(table.map.frames[a]).toMatchObject({
      name: 'A + B',
      level: 6,
      qualities: [{ text: 'fog' }],
    });
    expect([
      table.map.keys[table.id('Seal')].frame,
      table.map.frames[table.id('Inner')].parent,
    ]).toEqual([a, a]);
    expect(Object.values(table.map.barriers).map(({ from, to }) => [from, to].includes(a))).toEqual(
      [true, true],
    );
    table.do(endEffect([...table.state.effects.values()][0]));
    expect(table.map).toBe(table.prepared);
  });

  it.each([
    [5, 'Hall'],
    [6, 'Cozy frame'],
  ])('ten hours into a level %i cozy frame, the sleeper is in %s', (Level, place) => {
    const table = walled('level 3');
    table.use('Cozy frame', { Level });
    table.walk('Cozy frame');
    table.do(wait(10 * HOUR));
    expect(table.where()).toBe(place);
  });

  it('a cage holds a foe for an hour, behind an Intellect roll hindered by two', () => {
    const table = walled('level 3');
    table.use('Frame cage', { Level: 3 });
    expect(table.map.occupants[table.id('Imp')].frame).toBe(table.id('Frame cage'));
    expect(table.exit('Frame cage').threshold.lock.taskDifficulty).toBe(5);
    table.do(wait(HOUR));
    expect(table.map).toBe(table.prepared);
  });

  it('a suppressor stills a quality of the node in one frame only, if its level is enough', () => {
    const table = walled('level 3');
    expect(refusal(table, 'Quality suppressor', { Level: 3 })).toContain('too high');
    table.use('Quality suppressor', { Level: 4 });
    expect(
      Object.values(table.map.frames).map((frame) => qualitiesOf(table.map, frame).length),
    ).toEqual([0, 1]);
  });

  it('a cord needs the level at its first end only, and address traversal is gone in a round', () => {
    const table = new Table('## N (level 4)\n### Hall\n## M (level 9)\n### Far');
    expect(refusal(table, 'Conduit cord', { Level: 3 })).toContain('too high');
    table.use('Address traversal', { To: table.id('M') });
    expect([table.where(), table.exit('Hall').nature]).toEqual(['Far', 'arrivals only']);
    table.do(placeAt(table.id('Hall')));
    table.use('Conduit cord', { Level: 4 });
    table.do(wait(1000 * HOUR));
    expect(Object.values(table.map.conduits)).toMatchObject([
      { name: 'Conduit cord', temporary: true },
    ]);
  });
});

describe('deletion', () => {
  const chain = `## Chain (level 3)
### A
- barrier: B
- key: Seal
- creature: Imp (level 2)
- creature: Titan (level 8)
### B
- wall: C
- barrier: C
### C
- barrier: D
- conduit: Home
### D (level 10)
## Home (level 1)
### Porch
- vertice: Well`;

  it('a collapse takes A, B and C in three rounds and stops at level 10', () => {
    const table = new Table(chain);
    table.do(placeAt(table.id('D')));
    const start = { 'Used in': table.id('A') };
    expect(preview(table, 'Collapse node', start).warnings).toEqual([
      'In 20 seconds, losing “C” cuts Ana off from home.',
    ]);
    table.use('Collapse node', start);
    const left = [table.frames()];
    while (menace(table)) {
      table.do(nextWave(menace(table)));
      left.push(table.frames());
    }
    expect(left.map(String)).toEqual(['B,C,D,Porch', 'C,D,Porch', 'D,Porch']);
    expect([table.state.clock, table.map.conduits]).toEqual([30, {}]);
  });

  it('an obliterator throws a survivor next door with half its level in damage, and spares what outranks it', () => {
    const table = new Table(chain);
    table.do(takeKey(table.id('Seal')));
    const rolls = { [SAVE]: 9, 'Imp: Might defense against deletion': 8 };
    expect(difficulties(table.use('Frame obliterator', { Level: 7, ...rolls }))).toEqual([3, 3]);
    expect([table.where(), table.who('Ana').soulcore]).toEqual(['B', 33]);
    expect(Object.values(table.map.occupants)).toMatchObject([
      { name: 'Titan', frame: table.id('B') },
    ]);
    expect(table.map.keys[table.id('Seal')]).toBeDefined();
  });

  it('warns beforehand that the party would be cut off', () => {
    const table = new Table(chain);
    expect(preview(table, 'Frame obliterator', { 'It deletes': table.id('B') }).warnings).toEqual([
      'This cuts Ana off from home.',
    ]);
    expect(preview(table, 'Cozy frame').warnings).toEqual([]);
  });

  it('a restore brings back a frame with its links, or a character, but nothing deleted recursively', () => {
    const table = new Table(chain, ['Ana', 'Bo']);
    const a = table.id('A');
    table.use('Frame obliterator', { [SAVE]: 2, 'Bo: Might defense against deletion': 20 });
    expect(table.who('Ana')).toMatchObject({ deleted: true, soulcore: 0, place: undefined });
    table.use('Restore from datasphere', { 'It restores': a });
    expect(table.map.barriers).toEqual(table.prepared.barriers);
    table.use('Restore from datasphere');
    expect([table.where('Ana'), table.who('Ana').soulcore]).toEqual(['B', 36]);
    table.use('Recursive deletion', { 'It deletes': a });
    expect(refusal(table, 'Restore from datasphere')).toContain('Nothing');
  });

  it('moves a nested frame up, or takes it along where there is nowhere up', () => {
    const table = new Table(
      '## N\n### Porch\n- barrier: Outer\n### Outer\n#### Middle\n##### Inner',
    );
    table.use('Frame obliterator', { 'Used in': table.id('Middle') });
    table.walk('Inner');
    expect(table.map.frames[table.id('Inner')].parent).toBe(table.id('Outer'));
    table.use('Frame obliterator', { 'It deletes': table.id('Outer'), [SAVE]: 20 });
    expect([table.frames(), table.where()]).toEqual([['Porch'], 'Porch']);
  });

  it('previews a framebreaker with no party: a frame every other round, up to level 7', () => {
    const table = new Table(chain, []);
    const { state } = table.try(power('Framebreaker')).result.value;
    const { waves, warnings } = forecast(table.state, state, table.id('A'));
    expect(waves.map(({ frames, seconds }) => [table.map.frames[frames[0]].name, seconds])).toEqual(
      [
        ['A', 20],
        ['B', 40],
        ['C', 60],
      ],
    );
    expect(warnings).toEqual(['In 40 seconds, losing “B” cuts A off from home.']);
  });

  it('warns of the wave that takes the party’s own frame, and its conduit with it', () => {
    const table = new Table(
      '## Far\n### Ledge\n- conduit: Home\n- barrier: Nook\n### Nook\n## Home\n### Porch\n- vertice: Well',
    );
    expect(preview(table, 'Framebreaker').warnings).toEqual([
      'In 20 seconds, losing “Ledge” cuts Ana off from home.',
    ]);
  });

  it('a null strider eats a fifth of a node every three hours, and the node dies with its last frame', () => {
    const frames = Array.from(
      { length: 10 },
      (_, n) => `### F${n}\n- ${n < 9 ? `barrier: F${n + 1}` : 'conduit: Home'}`,
    );
    const table = new Table(`## Feast\n${frames.join('\n')}\n## Home\n### Porch`);
    table.do(placeAt(table.id('Porch')));
    table.use('Null strider', { 'Used in': table.id('F0') });
    const sizes = [];
    while (menace(table)) {
      table.do(nextWave(menace(table)));
      sizes.push(table.frames().length - 1);
    }
    expect([sizes, Object.keys(table.map.nodes).length, table.state.clock]).toEqual([
      [8, 6, 4, 2, 0],
      1,
      15 * HOUR + 10,
    ]);
  });

  it('sends the survivor of a node’s last frame down a conduit', () => {
    const table = new Table('## Last\n### Ledge\n- conduit: Home\n## Home\n### Porch');
    table.use('Collapse node', { [SAVE]: 12 });
    expect([table.where(), table.who('Ana').soulcore]).toEqual(['Porch', 32]);
  });
});
