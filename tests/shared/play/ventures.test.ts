import { describe, expect, it } from 'vitest';
import { parseProject } from '../../../shared/file/parse-project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { giveItem, handOver } from '../../../shared/play/actions/carrying';
import { tryTask } from '../../../shared/play/actions/rolling';
import { askDaemon, callDaemon, navigate } from '../../../shared/play/actions/seeking';
import { wait } from '../../../shared/play/actions/time';
import { placeAt } from '../../../shared/play/actions/travel';
import { datascribe, decypher, realscribe } from '../../../shared/play/actions/vertices';
import { writeBelonging } from '../../../shared/play/belongings';
import { isAlive } from '../../../shared/play/state';
import { craft, foundryAt, plantSeed } from '../../../shared/play/ventures/foundry';
import { receiveGlimmer, sendGlimmer } from '../../../shared/play/ventures/glimmers';
import { salvage } from '../../../shared/play/ventures/salvage';
import { sourcesAt } from '../../../shared/play/ventures/sources';
import { unplug } from '../../../shared/play/ventures/unplugging';
import { escapesOf, writeEscape } from '../../../shared/play/way-out';
import { difficulties, Table } from '../../support/table';

const HOUR = 3600;
const gearOf = (table, name = 'Ana') => table.who(name).belongings.map(writeBelonging);
const give = (table, Name) => table.do(giveItem(table.who('Ana')), { Name });

function inTheReal(outline, names?) {
  const table = new Table(outline, names);
  table.do(realscribe());
  return table;
}

describe('a vertice’s capacity', () => {
  const eight = [...'ABCDEFGH'];
  const NAVE = '## Church (level 5)\n### Nave\n- vertice: Pews (capacity 6)';
  const inside = (table) => eight.filter((name) => table.where(name)).join('');

  it('takes eight through six seats in two rolls at 5 and two rounds, either way', () => {
    const table = inTheReal(NAVE, eight);
    const rolls = { 'Operate Pews': 15, 'Operate Pews (2)': 15 };
    expect(difficulties(table.do(datascribe(), rolls))).toEqual([5, 5]);
    expect([inside(table), table.state.clock]).toEqual(['ABCDEFGH', 20]);
    expect(difficulties(table.go('Pews', rolls))).toEqual([5, 5]);
    expect([inside(table), table.state.clock]).toEqual(['', 40]);
  });

  it('leaves behind the batch whose roll fails', () => {
    const table = inTheReal(NAVE, eight);
    const { text } = table.do(datascribe(), { 'Operate Pews': 15, 'Operate Pews (2)': 14 });
    expect(inside(table)).toBe('ABCDEF');
    expect(text).toContain('That leaves G and H behind.');
  });

  it('is any number where it is blank', () => {
    const table = inTheReal(NAVE.replace(' (capacity 6)', ''), eight);
    table.do(datascribe(), { 'Operate Pews': 15 });
    expect([inside(table), table.state.clock]).toEqual(['ABCDEFGH', 10]);
  });
});

describe('plugging in', () => {
  const WARD = `## Ward (level 1)
### Bed
- vertice: Cot (plug-in)
- barrier: Hall
### Hall
- vertice: Door`;

  function entered(by = 'Cot') {
    const table = inTheReal(WARD);
    give(table, 'Lamp');
    table.do(datascribe(table.id(by)), { [`Operate ${by}`]: 20 });
    return table;
  }

  it('leaves the gear with the body, through a save, until they come back', () => {
    const table = entered();
    expect(gearOf(table)).toEqual([]);
    const saved = serialiseProject({ map: table.prepared, play: table.play });
    table.play = parseProject(saved).value.project.play;
    table.go('Cot', { 'Operate Cot': 20 });
    expect([gearOf(table), table.state.effects.size]).toEqual([['Lamp, level 3'], 0]);
  });

  it('lets them out by no other vertice, unless the GM says so', () => {
    const table = entered();
    table.walk('Hall');
    expect(escapesOf(table.state).map(writeEscape)).toEqual(['3 actions']);
    expect(() => table.go('Door')).toThrow('Ana can leave only by Cot.');
    table.go('Door', { 'Ana leaves this way all the same': true, 'Operate Door': 20 });
    expect(gearOf(table)).toEqual(['Lamp, level 3']);
  });

  it('is no way out for one who came by another', () => {
    const table = entered('Door');
    table.walk('Bed');
    expect(escapesOf(table.state).map(writeEscape)).toEqual(['3 actions']);
    expect(() => table.go('Cot')).toThrow('Ana has no body waiting');
  });

  it.each([
    [12, false, 'Bed', []],
    [16, false, 'Bed', []],
    [17, true, undefined, ['Lamp, level 3']],
  ])('ends, when they are unplugged and roll %i, with life: %s', (face, lives, where, gear) => {
    const table = entered();
    table.do(unplug(table.who('Ana')), { 'Ana wakes on 17 or more': face });
    expect([isAlive(table.who('Ana')), table.where(), gearOf(table)]).toEqual([lives, where, gear]);
  });
});

describe('decyphering', () => {
  it('uses up a carried cypher, and its daemon is only a servant', () => {
    const table = new Table('## Ward\n### Bed');
    give(table, 'Spark');
    expect(table.do(decypher, { Benefit: 'daemon' }).text).toContain('for 30 minutes');
    expect(gearOf(table)).toEqual([]);
    expect(table.try(askDaemon).result.ok).toBe(false);
  });
});

describe('a glimmer', () => {
  const MAP = '## Near (level 2)\n### Porch\n## Far (level 6)\n### Choir';
  const DECRYPT = 'Ana: understanding numenera';
  const task = (table, Pool = 'intellect') => difficulties(table.do(tryTask(), { Pool }))[0];

  it('of level 5 music, on a 16, eases Intellect for 28 hours after an hour, in the real too', () => {
    const table = new Table(MAP);
    const song = table.do(receiveGlimmer, { 'It is': 'song', [DECRYPT]: 16 });
    expect([difficulties(song), table.state.clock]).toEqual([[5], HOUR]);
    table.do(realscribe());
    table.do(wait(28 * HOUR - 1));
    expect([task(table), task(table, 'might')]).toEqual([2, 3]);
    table.do(wait(1));
    expect(task(table)).toBe(3);
  });

  it('gives nothing undecrypted', () => {
    const table = new Table(MAP);
    table.do(receiveGlimmer, { 'It is': 'song', [DECRYPT]: 14 });
    expect([task(table), table.state.clock]).toEqual([3, 0]);
  });

  it('eases the next action once', () => {
    const table = new Table(MAP);
    table.do(receiveGlimmer, { 'It is': 'insight', [DECRYPT]: 12 });
    expect([task(table, 'speed'), task(table, 'speed')]).toEqual([2, 3]);
  });

  it('starts navigation to its source', () => {
    const table = new Table(MAP);
    table.do(receiveGlimmer, {
      [DECRYPT]: 20,
      'They follow its bearing to the source': true,
      'They seek': table.id('Far'),
    });
    const { text, questions } = table.do(navigate, { Navigation: 18 });
    expect(difficulties({ questions })).toEqual([6]);
    expect(text).toContain('Seeking Far: a success, and 1 of 3');
  });

  it('is sent by a helper daemon at 3, 5 or 7, and a failure sends the daemon away', () => {
    const table = new Table(MAP);
    expect(table.try(sendGlimmer).result.ok).toBe(false);
    table.do(callDaemon, { [DECRYPT]: 20 });
    const ways = [{}, { To: 'real' }, { 'It carries a benefit': true }];
    expect(ways.flatMap((way) => difficulties(table.try(sendGlimmer, way)))).toEqual([3, 5, 7]);
    table.do(sendGlimmer, { 'Ana: send a glimmer': 8 });
    expect(table.try(callDaemon).result.reason).toContain('can call none');
  });
});

describe('a foundry', () => {
  const WORKS = `## Works (level 6, theme: Foundry: vehicles)
### Top (entry)
- barrier: Kiln
### Kiln
## Elsewhere
### Porch`;
  const WORK = 'Ana: work the foundry';
  const OWN = { From: 'own', 'What it makes': 'Loom', 'Assessed difficulty': 5 };
  const subtasks = (...faces) =>
    Object.fromEntries(faces.map((face, index) => [`Ana: subtask ${index + 1}`, face]));

  function atTheKiln(names?) {
    const table = new Table(WORKS, names);
    table.do(placeAt(table.id('Kiln')));
    return table;
  }

  it('is each frame of a foundry node but its entry', () => {
    const { map, id } = atTheKiln();
    expect(['Top', 'Kiln', 'Porch'].map((name) => foundryAt(map, id(name)))).toEqual([
      undefined,
      { level: 6, speciality: 'vehicles' },
      undefined,
    ]);
  });

  it('makes a level 4 vehicle on an 18 in 4 hours, which grows in 4 more, whoever has it', () => {
    const table = atTheKiln(['Ana', 'Bo']);
    const skiff = { 'What it makes': 'Skiff', 'Its level': 4 };
    expect(table.try(craft, { ...skiff, [WORK]: 17 }).result.value.state.clock).toBe(10);
    table.do(craft, { ...skiff, [WORK]: 18 });
    expect([gearOf(table), table.state.clock]).toEqual([['Seed of Skiff, level 4'], 4 * HOUR]);
    expect(table.try(plantSeed).result.ok).toBe(false);
    table.do(handOver(table.who('Ana'), 0));
    table.do(realscribe());
    table.do(plantSeed);
    expect(table.who('Bo').belongings).toMatchObject([
      { name: 'Skiff', kind: 'vehicle', level: 4 },
    ]);
    expect(table.state.clock).toBe(8 * HOUR);
  });

  it('takes five rolls and five minutes more for a plan assessed at 5', () => {
    const table = atTheKiln();
    const made = table.do(craft, { ...OWN, ...subtasks(3, 6, 9, 12, 15) });
    expect([difficulties(made), table.state.clock]).toEqual([[1, 2, 3, 4, 5], 4 * HOUR + 300]);
  });

  it('stops at a failed subtask, and goes on from there', () => {
    const table = atTheKiln();
    expect(table.do(craft, { ...OWN, ...subtasks(3, 6, 8) }).text).toContain('2 of 5');
    expect([gearOf(table), table.state.clock]).toEqual([[], 180]);
    const again = table.try(craft, { ...OWN, 'Subtasks done before': 2 });
    expect(difficulties(again)[0]).toBe(3);
  });

  it('eases crafting from a glimmer’s plan', () => {
    const table = atTheKiln();
    table.do(receiveGlimmer, { 'It is': 'plan', 'Ana: understanding numenera': 12 });
    const made = table.do(craft, { From: 0, ...subtasks(20, 20, 20, 20) });
    expect(difficulties(made)).toEqual([0, 1, 2, 3]);
  });
});

describe('salvage', () => {
  const WRECK = `## Marsh (real, level 2)
### Wreck
- item: Pump (installation, level 4)
- item: Spoon
- creature: Sentry (level 3)
  - **Loot:** 2 cyphers.
## Inside (level 5)
### Cabin
- vertice: Flyer (in only, stands in: Marsh / Wreck)
  - notes: Salvage (7) gives 2-3 datascribe lenses.`;
  const ROLL = 'Ana: salvage';
  const plain = (table) =>
    sourcesAt(table.state, table.id('Wreck')).filter(({ isPlain }) => isPlain);
  const of = (table, name) => salvage(plain(table).find((source) => source.name === name));

  it('of difficulty 7, trained and with Effort, is at 5, yields 2 or 3 lenses and ruins the vertice', () => {
    const table = new Table(WRECK);
    const action = of(table, 'Flyer');
    const done = table.do(action, { [ROLL]: 15, [`${ROLL}, eased`]: 1, [`${ROLL}, Effort`]: 1 });
    expect(difficulties(done)).toEqual([5]);
    const taken = done.lines.filter((line) => line.startsWith('Ana takes Datascribe lens'));
    expect([2, 3]).toContain(taken.length);
    expect(table.who('Ana').belongings[0].name).toBe('Datascribe lens');
    expect(() => table.go('Flyer')).toThrow('no way through');
    expect(table.prepared.vertices[table.id('Flyer')].variants).toEqual([]);
    expect(table.try(action).result.ok).toBe(false);
  });

  it('has one roll even when it fails, and may spare the vertice', () => {
    const table = new Table(WRECK);
    table.do(of(table, 'Flyer'), { [ROLL]: 2, 'It ruins Flyer': false });
    expect([gearOf(table), plain(table).map(({ name }) => name)]).toEqual([[], ['Pump']]);
    table.go('Flyer', { 'Operate Flyer': 20 });
    expect(table.where()).toBe('Cabin');
  });

  it('gives a die of cyphers from an installation, to whoever has room, in 15 minutes', () => {
    const table = new Table(WRECK, ['Ana', 'Bo']);
    table.do(of(table, 'Pump'), { [ROLL]: 12, 'How many cyphers': 4 });
    expect([gearOf(table).length, gearOf(table, 'Bo').length]).toEqual([2, 2]);
    expect(table.state.clock).toBe(900);
  });

  it('takes a creature’s printed loot once it is defeated', () => {
    const table = new Table(WRECK);
    expect(plain(table).map(({ name }) => name)).toEqual(['Pump', 'Flyer']);
    const fact = { kind: 'wound', occupant: table.id('Sentry'), member: 1, left: 0 };
    table.do({ title: '', run: (turn) => (turn.record(fact), turn.say('It falls.')) });
    table.do(of(table, 'Sentry'), { [ROLL]: 9 });
    expect(table.who('Ana').belongings.map(({ kind }) => kind)).toEqual(['cypher', 'cypher']);
  });
});
