import { describe, expect, it } from 'vitest';
import { updateElements } from '../../../shared/edits/update';
import { lockSchema } from '../../../shared/model/locks';
import { strike } from '../../../shared/play/actions/creatures';
import { writeSheet } from '../../../shared/play/actions/party';
import { askDaemon, callDaemon, navigate } from '../../../shared/play/actions/seeking';
import { sense } from '../../../shared/play/actions/sensing';
import { endEffect, wait } from '../../../shared/play/actions/time';
import { goThrough, openLock, placeAt, walkTo } from '../../../shared/play/actions/travel';
import { decypher } from '../../../shared/play/actions/vertices';
import { membersOf } from '../../../shared/play/casualties';
import { trackOf } from '../../../shared/play/characters';
import { secretOf } from '../../../shared/play/exits';
import { followUp } from '../../../shared/play/powers/follow-ups';
import { nextWave } from '../../../shared/play/powers/menaces';
import { timeFactorAt } from '../../../shared/rules/frame-time';
import { edited, named } from '../../support/maps';
import { difficulties, mapOf, power, Table } from '../../support/table';

const rooms = (inA = '', inB = '', names = ['Ana']) =>
  new Table(
    `## N (level 3)\n### A\n- barrier: B\n${inA}\n### B\n- barrier: C\n${inB}\n### C\n## M\n### Far`,
    names,
  );
const effect = ({ state }, test) => [...state.effects.values()].find(test);
const wave = (table, answers) => table.do(nextWave(effect(table, ({ menace }) => menace)), answers);
const next = (table, answers) =>
  table.do(
    followUp(
      table.state,
      effect(table, (each) => followUp(table.state, each)),
    ),
    answers,
  );
const refusal = (table, name, answers) => table.try(power(name), answers).result.reason;
const health = (table, name) => membersOf(table.state, table.id(name)).map(({ left }) => left);
const frameOf = (table, name) => table.map.frames[named(table.map, name).frame]?.name;
const might = (name, against = 'deletion') => `${name}: Might defense against ${against}`;
const IMP = '- creature: Imp (level 2)';

describe('destroying frames: Soulcore 30 and Armor 2, rolling 10', () => {
  function ana(outline = '## N (level 3)\n### A\n- barrier: B\n### B') {
    const table = new Table(outline);
    table.do(writeSheet(table.who('Ana')), { Might: 10, Speed: 10, Intellect: 10, Armor: 2 });
    return table;
  }
  const fate = (table) => {
    const who = table.who('Ana');
    return who.deleted ? 'deleted' : `${who.soulcore}, ${trackOf(who)}`;
  };

  it.each([
    ['Framebreaker', 7, 10, '23, impaired'],
    ['Null strider', 9, 10, '15, hale'],
  ])('a %s asks Might %i, and %i leaves %s', (name, difficulty, face, left) => {
    const table = ana();
    table.use(name);
    const event = wave(table, { [might('Ana', `the ${name.toLowerCase()}`)]: face });
    expect([difficulties(event), fate(table), table.frames()]).toEqual([
      [difficulty],
      left,
      [table.where()],
    ]);
  });

  it.each(['Framebreaker', 'Null strider'])('a %s leaves unhurt whoever passes', (name) => {
    const table = ana();
    table.use(name);
    const roll = might('Ana', `the ${name.toLowerCase()}`);
    wave(table, { [roll]: 20, [`${roll}, eased`]: 3 });
    expect(fate(table)).toBe('30, hale');
  });

  it.each([
    ['Frame obliterator', { Level: 6 }, 3, 10, '27, hale'],
    ['Recursive deletion', {}, 5, 10, 'deleted'],
    ['Recursive deletion', {}, 5, 15, '25, hale'],
    ['Collapse node', {}, 4, 10, 'deleted'],
    ['Collapse node', {}, 4, 12, '26, hale'],
  ])('%s %o asks Might %i, and %i leaves %s', (name, answers, difficulty, face, left) => {
    const table = ana();
    const event = table.use(name, { ...answers, [might('Ana')]: face });
    expect([difficulties(event), fate(table)]).toEqual([[difficulty], left]);
  });

  it('a null strider shakes the whole node, and nobody outside it', () => {
    const table = rooms(IMP, '', ['Ana', 'Bo', 'Cy']);
    for (const [name, place] of Object.entries({ Bo: 'C', Cy: 'Far' })) {
      table.acting = [name];
      table.do(placeAt(table.id(place)));
    }
    table.use('Null strider', { 'Used in': table.id('B') });
    wave(table);
    const left = ['Ana', 'Bo', 'Cy'].map((name) => table.who(name).soulcore);
    expect([left, health(table, 'Imp')]).toEqual([[19, 19, 36], [0]]);
  });

  it('a null strider’s last frame drops its occupants in an ancient layer', () => {
    const table = ana('## N (level 3)\n### A\n- creature: Ox (level 9)');
    table.use('Null strider');
    wave(table);
    const [layer, ...others] = Object.values(table.map.nodes);
    expect([layer.ancientLayer, others, table.who('Ana').place]).toEqual([true, [], layer.id]);
    expect([named(table.map, 'Ox').node, health(table, 'Ox')]).toEqual([layer.id, [10]]);
  });
});

describe('what else is in a frame that is destroyed', () => {
  it('a framebreaker wounds creatures, moves objects and husks, and heals 5 next door', () => {
    const table = rooms(
      '- creature: Framebreaker (level 7)\n- creature: Ox (level 4)\n- item: Lamp\n- key: Seal',
    );
    table.do(writeSheet(table.who('Ana')), { Might: 2, Speed: 2, Intellect: 2 });
    table.do(strike({ occupant: table.id('Framebreaker'), member: 1 }), { Points: 9 });
    const before = health(table, 'Framebreaker')[0];
    table.use('Framebreaker');
    wave(table);
    expect(['Framebreaker', 'Ox', 'Lamp', 'Seal'].map((name) => frameOf(table, name))).toEqual(
      Array(4).fill('B'),
    );
    expect([health(table, 'Ox'), health(table, 'Framebreaker')]).toEqual([[5], [before + 5]]);
    expect([table.where(), trackOf(table.who('Ana'))]).toEqual(['B', 'dead']);
  });

  it('a defeated framebreaker breaks no more', () => {
    const table = rooms('- creature: Framebreaker (level 7)');
    table.use('Framebreaker');
    table.do(strike({ occupant: table.id('Framebreaker'), member: 1 }), { Points: 99 });
    table.do(wait(60));
    expect([table.frames().length, effect(table, ({ menace }) => menace)]).toEqual([4, undefined]);
  });

  it('under an obliterator each rolls, those above its level need not, and all who escape are hurt', () => {
    const table = rooms(
      '',
      '- creature: Imp x2 (level 2)\n- creature: Titan (level 8)\n- item: Lamp\n- item: Cup',
    );
    const rolls = { 'Imp 1': 9, 'Imp 2': 8, Lamp: 9, Cup: 8 };
    table.use('Frame obliterator', {
      Level: 6,
      'It deletes': table.id('B'),
      ...Object.fromEntries(Object.entries(rolls).map(([name, face]) => [might(name), face])),
    });
    expect([health(table, 'Imp'), health(table, 'Titan')]).toEqual([[3, 0], [21]]);
    expect(Object.values(table.map.items)).toMatchObject([{ name: 'Lamp', frame: table.id('A') }]);
  });

  it('a survivor lands in a frame that will last, where there is one', () => {
    const table = rooms('- creature: Titan (level 8)');
    table.use('Cozy frame', { Level: 3 });
    const cozy = { 'What was in A lands in': table.id('Cozy frame'), [might('Ana')]: 20 };
    const { state } = table.try(power('Frame obliterator'), cozy).result.value;
    expect(named(state.map, 'Titan').frame).toBe(table.id('B'));
  });

  it('under a collapse even level 10 rolls', () => {
    const table = rooms('', '- creature: Titan (level 10)');
    table.use('Collapse node', { 'It starts in': table.id('B'), [might('Titan')]: 11 });
    expect(table.map.occupants).toEqual({});
  });

  it('a host rolls once, and an escaper keeps the level of the frame that it left', () => {
    const table = new Table(
      '## N (level 1)\n### A\n- barrier: B\n### B (level 5)\n- creature: Bee x40',
    );
    const aim = { Level: 6, 'It deletes': table.id('B'), [might('Bee')]: 20 };
    expect(difficulties(table.use('Frame obliterator', aim))).toEqual([3]);
    expect(health(table, 'Bee')).toEqual(Array(40).fill(12));
  });
});

describe('deleting one creature', () => {
  it('a dataform obliterator deletes up to its level, and passing costs half of that', () => {
    const table = rooms('- creature: Ox (level 4, armor 3)');
    expect(refusal(table, 'Dataform obliterator', { Level: 3 })).toContain('too high');
    table.use('Dataform obliterator', { Level: 4, [might('Ox')]: 6 });
    expect(health(table, 'Ox')).toEqual([10]);
    table.use('Dataform obliterator', { Level: 4, [might('Ox')]: 5 });
    expect(table.map.occupants).toEqual({});
    table.walk('B');
    const shock = { 'Ox: Intellect defense against the shock of coming back': 11 };
    expect(table.use('Restore from datasphere', shock).text).toContain('hindered for a week');
    expect([frameOf(table, 'Ox'), health(table, 'Ox')]).toEqual(['B', [12]]);
  });

  it('a recursive deletion leaves a lone target where it is, or deletes it beyond restoring', () => {
    const table = rooms(`${IMP}\n- creature: Bee x2`, '', ['Ana', 'Bo']);
    const aim = (id, name, face) =>
      table.use('Recursive deletion', { 'It deletes': id, [might(name)]: face });
    aim(table.who('Bo').id, 'Bo', 15);
    expect([table.where('Bo'), table.who('Bo').soulcore]).toEqual(['A', 31]);
    aim(table.who('Bo').id, 'Bo', 14);
    aim(table.id('Imp'), 'Imp', 14);
    aim(table.id('Bee'), 'Bee 1', 14);
    expect([table.who('Bo').deleted, health(table, 'Bee')]).toEqual([true, [0, 9]]);
    expect(refusal(table, 'Restore from datasphere')).toContain('Nothing');
  });

  it('what a recursive deletion did cannot be ended', () => {
    const table = rooms();
    table.use('Recursive deletion', { 'It deletes': table.id('B') });
    expect(table.try(endEffect(effect(table, ({ name }) => name))).result.ok).toBe(false);
  });

  it('a restored character who fails Intellect 4 is hindered for a week', () => {
    const table = rooms('', '', ['Ana', 'Bo']);
    table.use('Dataform obliterator', { [might('Ana')]: 2 });
    const shock = { 'Ana: Intellect defense against the shock of coming back': 11 };
    expect(difficulties(table.use('Restore from datasphere', shock))).toEqual([4]);
    expect(difficulties(table.try(callDaemon))).toEqual([4]);
    table.do(wait(7 * 28 * 3600));
    expect(difficulties(table.try(callDaemon))).toEqual([3]);
  });
});

describe('frames that close around someone', () => {
  it('a question frame takes the target, eases persuasion by two, and hurts one who refuses', () => {
    const table = rooms('- creature: Ox (level 5)');
    table.use('Question frame', { Level: 4 });
    expect([table.where(), frameOf(table, 'Ox')]).toEqual(['A', 'Question frame']);
    const asked = next(table, { 'Ana: persuasion': 9, 'Ox still refuses': true });
    expect([difficulties(asked), health(table, 'Ox')]).toEqual([[3], [11]]);
  });

  it.each([
    ['Datatar trap', 'Might', 5],
    ['Mercurial trap', 'Intellect', 4],
  ])('a %s is resisted by %s %i, and does no harm', (name, stat, level) => {
    const table = rooms();
    const roll = `Ana: ${stat} defense against the ${name.toLowerCase()}`;
    table.use(name, { [roll]: 3 * level });
    expect(table.map).toBe(table.prepared);
    table.use(name, { [roll]: 3 * level - 1 });
    table.do(wait(30));
    expect([table.where(), table.who('Ana').soulcore]).toEqual([name, 36]);
  });

  it('a datatar moves its trap next door, where it ends on time', () => {
    const table = rooms();
    table.use('Datatar trap', { 'Ana: Might defense against the datatar trap': 2 });
    table.do(wait(30));
    next(table);
    expect(table.where()).toBe('Datatar trap');
    table.do(wait(30));
    expect([table.where(), table.frames().length]).toEqual(['B', 4]);
  });

  it('a cage allows one try a minute', () => {
    const table = rooms();
    table.use('Frame cage', { Level: 3 });
    expect(difficulties(table.unlock('A', 'task', { 'Ana: Intellect': 2 }))).toEqual([5]);
    table.do(wait(40));
    expect(table.try(openLock(table.exit('A'))).result.ok).toBe(false);
    table.do(wait(10));
    expect(table.try(openLock(table.exit('A'))).result.ok).toBe(true);
  });
});

it.each([
  ['Protective frame', 'Protective frame'],
  ['Address traversal', 'Far'],
])('%s takes its user and six', (name, place) => {
  const table = rooms('', '', [...'STUVWXYZ']);
  expect(refusal(table, name, { 'Z comes too': true })).toContain('six more at most');
  table.use(name);
  expect(table.acting.map((who) => table.where(who))).toEqual([...Array(7).fill(place), 'A']);
});

it('a conduit strike is an attack, and its node changes only by an Intellect roll at its level', () => {
  const table = rooms(IMP);
  const preset = { Level: 5, 'It is set to': table.id('M') };
  table.use('Conduit strike', { ...preset, 'Ana: attack on Imp': 5 });
  expect(table.map).toBe(table.prepared);
  const tried = { 'They try to change that': true, 'Ana: changing its node': 14 };
  const event = table.use('Conduit strike', { ...preset, ...tried, 'Ana: attack on Imp': 6 });
  expect([difficulties(event), frameOf(table, 'Imp')]).toEqual([[5, 2], 'Far']);
});

it('a meld can join two frames that its user is in neither of', () => {
  const table = rooms();
  table.use('Meld frame', { 'It melds': table.id('B'), With: table.id('C') });
  expect([table.frames(), table.where()]).toEqual([['A', 'B + C', 'Far'], 'A']);
});

describe('qualities that a cypher lays', () => {
  const IGNORES = 'Ana: Intellect defense against B';
  function spiked(name) {
    const table = rooms('', '- creature: Ox (level 9)');
    table.use(name, { Level: 4, Strikes: table.id('B') });
    table.do(placeAt(table.id('B')));
    return table;
  }

  it('gravity pins until a Might task', () => {
    const table = spiked('Gravity spike');
    table.go('A', { 'Ana: Might task against the gravity': 11, [IGNORES]: 2 });
    expect([table.where(), table.who('Ana').soulcore]).toEqual(['B', 32]);
    next(table, { 'Ana: Might task against the gravity': 12 });
    table.go('A');
    expect(table.where()).toBe('A');
  });

  it.each([
    ['Tornadic spike', 'Ana: Speed defense against the storm', false],
    ['Vacuum spike', 'Ana: Might defense against the vacuum', true],
  ])('a round of a %s is avoided by “%s”', (name, roll, stuns) => {
    const table = spiked(name);
    table.do(wait(10), { [IGNORES]: 2, [roll]: 12 });
    const { text } = table.do(wait(10), { [IGNORES]: 2, [roll]: 11 });
    expect([table.who('Ana').soulcore, text.includes('stunned')]).toEqual([32, stuns]);
  });

  it('a spike hurts the creatures in its frame for its minute', () => {
    const table = rooms('', '- creature: Ox (level 9)');
    table.use('Gravity spike', { Level: 4, Strikes: table.id('B') });
    table.do(wait(3600));
    expect(health(table, 'Ox')).toEqual([3]);
  });

  it.each(['Clock inhibitor', 'Loop trap'])('a %s reaches next door only from above', (name) => {
    const table = rooms();
    const aim = { 'Aimed at': table.id('B') };
    expect(refusal(table, name, { ...aim, Level: 3 })).toContain('has to be higher');
    expect(refusal(table, name, { ...aim, Level: 4 })).toBeUndefined();
  });

  it('a clock inhibitor that hits makes a minute inside a day outside', () => {
    const table = rooms();
    table.use('Clock inhibitor', { Level: 1, 'Ana: attack on A': 8 });
    expect(timeFactorAt(table.map, table.id('A'))).toBe(1);
    table.use('Clock inhibitor', { Level: 1, 'Ana: attack on A': 9 });
    expect(timeFactorAt(table.map, table.id('A'))).toBe(1680);
  });

  it('a longer stay under an inhibitor is slow for its one minute only', () => {
    const table = rooms();
    table.use('Clock inhibitor', { 'Ana: attack on A': 20 });
    const start = table.state.clock;
    table.do(wait(600));
    expect(table.state.clock - start).toBe(28 * 3600 + 540);
  });

  it('a loop trap holds whoever fails an Intellect defense, tried again each minute', () => {
    const table = rooms();
    const roll = 'Ana: Intellect defense against the loop';
    table.use('Loop trap', { Level: 4, [roll]: 11 });
    table.go('B', { [roll]: 11 });
    expect([table.where(), table.state.clock]).toEqual(['A', 70]);
    table.go('B', { [roll]: 12 });
    expect(table.where()).toBe('B');
  });
});

describe('daemons', () => {
  it('a helper is an asset on sensing, and none on navigating', () => {
    const table = rooms();
    const rolls = () =>
      [sense(table.exit('B')), navigate].flatMap((action) =>
        difficulties(table.try(action, { 'They seek': table.id('N') })),
      );
    expect(rolls()).toEqual([3, 3]);
    table.do(callDaemon, { 'Ana: understanding numenera': 20 });
    expect(rolls()).toEqual([2, 3]);
  });

  it('a decyphered one is only a servant', () => {
    const table = rooms();
    const { label } = table.try(decypher).questions.find(({ options }) => options);
    table.do(decypher, { [label]: 'daemon' });
    expect([
      table.try(askDaemon).result.ok,
      difficulties(table.try(sense(table.exit('B')))),
    ]).toEqual([false, [3]]);
  });
});

it('failing a Tourbillion lock takes a Might defense at the frame’s level, or pulls toward deletion', () => {
  const map = mapOf('## N (level 2)\n### A\n- barrier: B\n### B (level 4)');
  const whirled = updateElements([named(map, 'B').id], 'Roll', (frame) => {
    frame.lock = lockSchema.parse({ task: { skill: 'speed' } });
    frame.origin = { source: 'tourbillion', ref: '', made: {}, rolls: [] };
  });
  const table = new Table(edited(map, whirled));
  const fail = (face) =>
    table.unlock('B', 'task', { 'Ana: Speed': 2, [might('Ana', 'the pull')]: face });
  expect(fail(12).text).toContain('Ana holds on.');
  expect(fail(11).text).toContain('Ana is pulled toward deletion.');
});

describe('exits', () => {
  it('a conduit into a hidden frame has to be revealed, and no walk takes it before that', () => {
    const table = new Table('## N (level 3)\n### A\n- conduit: M / H\n## M\n### H (hidden)');
    const exit = table.exit('H');
    expect(secretOf(table.state, exit)).toBe(exit.via);
    expect(table.try(walkTo(table.id('H'))).result.reason).toContain('no way');
    const [{ label }] = table.try(goThrough(exit)).questions;
    expect([label, table.try(goThrough(exit), { [label]: false }).result.ok]).toEqual([
      'Reveal “H”, hidden until now, on arrival',
      false,
    ]);
    table.go('H');
    expect([table.where(), secretOf(table.state, exit)]).toEqual(['H', undefined]);
  });

  it('a rumoured frame has no way in', () => {
    const table = new Table('## N (level 3)\n### A\n- vertice: V\n- barrier: B\n### B (rumoured)');
    const tries = [walkTo, placeAt].map((move) => table.try(move(table.id('B'))).result.ok);
    expect([table.exit('B'), tries]).toEqual([undefined, [false, false]]);
  });
});
