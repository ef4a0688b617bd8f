import { describe, expect, it } from 'vitest';
import { updateElements, updateHeader } from '../../../shared/edits/update';
import { takeKey } from '../../../shared/play/actions/things';
import { wait } from '../../../shared/play/actions/time';
import { goThrough, openLock } from '../../../shared/play/actions/travel';
import { writeTimeLeft } from '../../../shared/play/recap';
import { edited, named } from '../../support/maps';
import { difficulties, mapOf, Table } from '../../support/table';

const HOUR = 3600;
const door = (attributes, more = '') =>
  `## Vault (level 2)\n### Hall\n- barrier: Cell (locked, ${attributes})\n${more}\n### Cell`;
const HAZARD = 'Ana: Speed defense against the hazard';
const methods = (table) =>
  table
    .try(openLock(table.exit('Cell')))
    .questions.find(({ label }) => label === 'How')
    ?.options.map(({ id }) => id);
const timesLeft = ({ state }) =>
  [...state.effects.values()].map((effect) => writeTimeLeft(state, effect));

describe('codebreaking', () => {
  it('takes a level 3 lock in three rolls, at 1, 2 and 3, twenty minutes each', () => {
    const table = new Table(door('level 3'));
    const rolls = [{}, {}, { 'Go through': false }].map((more) =>
      table.unlock('Cell', 'codebreak', { 'Ana: codebreak': 9, ...more }),
    );
    expect(rolls.flatMap(difficulties)).toEqual([1, 2, 3]);
    expect(table.state.clock).toBe(HOUR);
    table.go('Cell');
    expect(table.where()).toBe('Cell');
    expect(table.go('Hall').text).toContain('stops Ana');
  });

  it('wastes an interval on an early failure, and gives an intrusion for two running', () => {
    const table = new Table(door('level 3, hazard: 8 damage'));
    expect(table.unlock('Cell', 'codebreak', { 'Ana: codebreak': 2 }).text).not.toMatch(
      /hazard|intrusion|locked out/,
    );
    expect(table.unlock('Cell', 'codebreak', { 'Ana: codebreak': 2 }).text).toContain(
      'free intrusion',
    );
    expect(table.state.clock).toBe(40 * 60);
  });

  it('fires the hazard and locks out for half the time on the last roll, keeping earlier successes', () => {
    const table = new Table(door('level 2, hazard: 8 damage'));
    table.unlock('Cell', 'codebreak', { 'Ana: codebreak': 3 });
    table.unlock('Cell', 'codebreak', { 'Ana: codebreak': 5, [HAZARD]: 2 });
    expect(table.who('Ana').soulcore).toBe(28);
    expect(timesLeft(table)).toEqual(['5 minutes left']);
    table.do(wait(300));
    expect(difficulties(table.unlock('Cell', 'codebreak', { 'Ana: codebreak': 6 }))).toEqual([2]);
    expect(table.where()).toBe('Cell');
  });

  it('fires the hazard on any roll under that house rule', () => {
    const rule = updateHeader('Rule', (header) => void (header.houseRules.hazardOn = 'any-roll'));
    const table = new Table(edited(mapOf(door('level 3, hazard: 8 damage')), rule));
    table.unlock('Cell', 'codebreak', { 'Ana: codebreak': 2, [HAZARD]: 2 });
    expect([table.who('Ana').soulcore, timesLeft(table)]).toEqual([28, []]);
  });
});

describe('kicking', () => {
  it('opens a level 2 lock on a 13, where an inability and Effort cancel out', () => {
    const table = new Table(door('level 2'));
    const kick = table.unlock('Cell', 'kick', { 'Ana: kick': 13, 'Ana: kick, eased': 0 });
    expect(kick.rolls).toEqual([
      { field: 'Ana: kick', dice: 'd20', results: [13], outcome: 'success against 4 (12)' },
    ]);
    expect(table.where()).toBe('Cell');
  });

  it('at level 4 fails into 8 damage, four hours shut, then four hours hindered by two', () => {
    const table = new Table(door('level 4, hazard: 8 damage'));
    expect(difficulties(table.unlock('Cell', 'kick', { 'Ana: kick': 17, [HAZARD]: 11 }))).toEqual([
      6, 4,
    ]);
    expect([table.who('Ana').soulcore, table.state.clock]).toEqual([28, 60]);
    expect(timesLeft(table)).toEqual(['4 hours left', 'begins in 4 hours']);
    const again = () =>
      table.try(openLock(table.exit('Cell'), 'kick'), { 'Ana: kick': 20, 'Ana: kick, eased': 2 });
    table.do(wait(4 * HOUR - 60));
    expect(again().result.reason).toBe(
      'The barrier from Hall to Cell is locked out for another 1 minute.',
    );
    table.do(wait(60));
    expect(difficulties(again())).toEqual([6]);
    table.do(wait(4 * HOUR));
    expect(difficulties(again())).toEqual([4]);
  });

  it('is not offered at level 9, nor at level 7 while hindered', () => {
    expect(methods(new Table(door('level 9')))).toBeUndefined();
    const table = new Table(door('level 7'));
    expect(methods(table)).toEqual(['codebreak', 'kick']);
    table.unlock('Cell', 'kick', { 'Ana: kick': 20 });
    table.do(wait(56 * HOUR));
    expect(methods(table)).toBeUndefined();
  });

  it('can force level 10 with the three assets of a damaged key, which opens nothing by itself', () => {
    const map = mapOf(door('level 10, key: Shard', '- key: Shard'));
    const damage = updateElements([named(map, 'Shard').id], 'Damage', (key) => {
      key.damaged = { assets: 3, firesHazard: false };
    });
    const table = new Table(edited(map, damage));
    table.do(takeKey(table.id('Shard')));
    expect(methods(table)).toEqual(['codebreak', 'kick']);
    expect(difficulties(table.unlock('Cell', 'kick'))).toEqual([9]);
  });

  it('calls up the guardian of a guarded lock, which a soother dismisses with the lockout', () => {
    const map = mapOf(door('level 4'));
    const guard = updateElements(
      Object.keys(map.barriers),
      'Guard',
      (lock) => void (lock.guarded = true),
    );
    const table = new Table(edited(map, guard));
    table.unlock('Cell', 'kick', { 'Ana: kick': 2 });
    expect(Object.values(table.map.occupants)).toMatchObject([{ frame: table.id('Hall') }]);
    table.use('Barrier soother', { 'Soothe the barrier': 11 });
    expect(table.state.effects.size).toBe(3);
    table.use('Barrier soother', { 'Soothe the barrier': 12 });
    expect([table.state.effects.size, table.map]).toEqual([0, table.prepared]);
  });
});

describe('keys', () => {
  it('open the lock on the way through, in two actions, only for those who are with the holder', () => {
    const table = new Table(door('level 4, key: Seal', '- key: Seal'), ['Ana', 'Bo']);
    table.do(takeKey(table.id('Seal')), { 'Who takes it': table.who('Bo').id });
    table.acting = ['Ana'];
    expect(table.go('Cell').text).toBe('The lock of the barrier from Hall to Cell stops Ana.');
    table.acting = ['Ana', 'Bo'];
    table.go('Cell');
    expect([table.where('Ana'), table.state.clock, table.state.keys.size]).toEqual(['Cell', 20, 1]);
  });

  it.each([
    ['single-use', 0],
    ['once-per-creature', 1],
  ])('that are %s let one character through once', (use, left) => {
    const map = mapOf(door('key: Seal', '- key: Seal'));
    const table = new Table(
      edited(
        map,
        updateElements([named(map, 'Seal').id], 'Use', (key) => void (key.use = use)),
      ),
    );
    table.do(takeKey(table.id('Seal')));
    table.go('Cell');
    table.go('Hall');
    expect([table.where(), table.state.keys.size]).toEqual(['Cell', left]);
  });

  it('of soulstealing cost one character 18 points at level 6, and are never paid unasked', () => {
    const table = new Table(door('level 6, soulstealing'), ['Ana', 'Bo']);
    table.go('Cell');
    expect(table.where()).toBe('Hall');
    table.unlock('Cell', 'key', { 'Who tries': table.who('Bo').id });
    expect([table.who('Ana').soulcore, table.who('Bo').soulcore, table.where()]).toEqual([
      36,
      18,
      'Cell',
    ]);
  });

  it('are not needed where the GM lets them past', () => {
    const table = new Table(door('level 4'));
    table.do(goThrough(table.exit('Cell'), true));
    expect(table.where()).toBe('Cell');
  });
});

it('rolls for each hazard on one walk apart', () => {
  const trap = '(hazard: 2 damage, hazard on: passing)';
  const table = new Table(`### A\n- barrier: B ${trap}\n### B\n- barrier: C ${trap}\n### C`);
  const rolls = table.walk('C').questions.filter(({ kind }) => kind === 'check');
  expect(rolls.map(({ label }) => label)).toEqual([
    'Ana: Speed defense against the hazard',
    'Ana: Speed defense against the hazard of the barrier from B to C',
  ]);
});

describe('a lock that a cypher lays or lifts', () => {
  const OPENINGS = {
    'a universal key': (table) => table.use('Universal key'),
    'a breach': (table) => table.use('Barrier breach'),
    'a lasting kick': (table) =>
      table.unlock('Cell', 'kick', {
        'Ana: kick': 20,
        'It stays open for good': true,
        'Go through': false,
      }),
  };
  const lockUp = (table, target, Level = 9) =>
    table.use('Universal lock', { Level, 'It locks': target });

  describe.each(Object.entries(OPENINGS))('after %s', (_name, open) => {
    it.each(['barrier', 'frame'])('a new lock on the %s holds, until it is opened', (kind) => {
      const table = new Table(door('level 4'));
      open(table);
      lockUp(table, kind === 'frame' ? table.id('Cell') : table.exit('Cell').key);
      expect(table.go('Cell').text).toContain('stops Ana');
      table.use('Universal key', { Level: 9 });
      table.go('Cell');
      expect(table.where()).toBe('Cell');
    });

    it('the lock’s hazard does not fire on crossing', () => {
      const table = new Table(door('level 4, hazard: 8 damage'));
      open(table);
      expect(table.go('Cell').text + table.go('Hall').text).not.toContain('hazard');
    });
  });

  it('a frame lock holds a conduit that a key had opened, and wakes no hazard', () => {
    const table = new Table(
      '## N (level 3)\n### Hall\n- conduit: Far (locked, hazard: 8 damage)\n## Far\n### Cell',
    );
    table.use('Universal key');
    expect(table.exit('Cell').threshold.hazard.triggers).not.toContain('passing');
    table.use('Frame lock');
    expect(table.go('Cell').text).toContain('stops Ana');
  });

  it.each([
    ['frame', door('level 2, key: K', '- key: K')],
    ['barrier', '## N (level 2)\n### Hall\n- key: K\n- barrier: Cell\n### Cell (locked, key: K)'],
  ])('at level 9 on the %s, it is level 9 and no key fits', (kind, outline) => {
    const table = new Table(outline);
    table.do(takeKey(table.id('K')));
    expect(table.exit('Cell').threshold.lock.keys).toHaveLength(1);
    lockUp(table, kind === 'frame' ? table.id('Cell') : table.exit('Cell').key);
    expect(table.exit('Cell').threshold.lock).toMatchObject({ level: 9, needs: undefined });
    expect(table.go('Cell').text).toContain('stops Ana');
    table.do(wait(28 * HOUR));
    table.go('Cell');
    expect(table.where()).toBe('Cell');
  });

  it('leaves a hazard that fires on passing as it was', () => {
    const table = new Table(
      '## N (level 3)\n### Hall\n- barrier: Cell (hazard: 8 damage)\n### Cell',
    );
    lockUp(table, table.id('Cell'));
    expect(table.exit('Cell').threshold.hazard.triggers).toEqual(['passing']);
  });
});

it('lets the GM choose the defense against a hazard', () => {
  const table = new Table('## N (level 3)\n### Hall\n- barrier: Cell (hazard: 8 damage)\n### Cell');
  const choice = { 'Defense against it (the GM’s choice)': 'might' };
  table.go('Cell', { ...choice, 'Ana: Might defense against the hazard': 2 });
  expect(table.who('Ana').soulcore).toBe(28);
});
