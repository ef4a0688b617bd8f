import { describe, expect, it } from 'vitest';
import { giveItem, handOver, takeItem, useBelonging } from '../../../shared/play/actions/carrying';
import { awardXp, intrude, spendXp } from '../../../shared/play/actions/experience';
import { wait } from '../../../shared/play/actions/time';
import { cypherLimitOf, depletionIn } from '../../../shared/play/belongings';
import { Table } from '../../support/table';

const HOARD = `## N (level 3)
### A
- conduit: ?
- item: Red (cypher, level 1)
- item: Green (cypher, level 2)
- item: Blue (cypher, level 3)
- item: Frame lock (cypher, level 7)
- item: Lamp (artifact, level 3, depletion: 1–2 in 1d6)`;

const carried = (table, name = 'Ana') => table.who(name).belongings.map((thing) => thing.name);
const use = (table, answers) => table.do(useBelonging(table.who('Ana'), 0), answers);

describe('what they carry', () => {
  it('loses the cypher that a d3 picks, when one with a limit of 2 takes a third', () => {
    const table = new Table(HOARD);
    for (const name of ['Red', 'Green']) table.do(takeItem(table.id(name)));
    const third = table.do(takeItem(table.id('Blue')), { 'Ana: which cypher is lost': 2 });
    expect([third.rolls[0].dice, carried(table)]).toEqual(['d3', ['Red', 'Blue']]);
  });

  it('has room for six with a level 4 library, for 28 hours', () => {
    const table = new Table(HOARD);
    table.do(giveItem(table.who('Ana')), { Item: 'cypher.core-expansion-library', Level: 4 });
    use(table);
    expect(cypherLimitOf(table.state, table.who('Ana'))).toBe(6);
    table.do(wait(28 * 3600));
    expect(cypherLimitOf(table.state, table.who('Ana'))).toBe(2);
  });

  it('goes to whoever has most room, and can be handed on', () => {
    const table = new Table(HOARD, ['Ana', 'Bo']);
    for (const name of ['Red', 'Green']) table.do(takeItem(table.id(name)));
    table.do(handOver(table.who('Ana'), 0));
    expect([carried(table), carried(table, 'Bo')]).toEqual([[], ['Green', 'Red']]);
  });

  it('uses a cypher up, at its own level, and changes the map by it', () => {
    const table = new Table(HOARD);
    table.do(takeItem(table.id('Frame lock')));
    use(table);
    expect([carried(table), table.exit('Unexplored').threshold.lock.level]).toEqual([[], 7]);
  });

  it('rolls an artifact’s depletion, after which it does nothing', () => {
    const table = new Table(HOARD);
    table.do(takeItem(table.id('Lamp')));
    use(table, { Depletion: 3 });
    use(table, { Depletion: 2 });
    expect(table.try(useBelonging(table.who('Ana'), 0)).result.reason).toBe('Lamp is depleted.');
  });

  it.each([
    ['1 in 1d20, per throw', { sides: 20, upTo: 1 }],
    ['1-3 in d00', { sides: 100, upTo: 3 }],
    ['when debilitated', undefined],
  ])('reads the depletion “%s”', (text, odds) => expect(depletionIn(text)).toEqual(odds));
});

describe('XP', () => {
  function withOneXp() {
    const table = new Table('### A', ['Ana', 'Bo']);
    table.do(awardXp, { 'To Bo': false });
    return table;
  }

  it.each([
    [{}, [2, 1]],
    [{ 'It is': 'refuse' }, [0, 0]],
    [{ 'It is': 'free' }, [1, 0]],
    [{ On: 0 }, [2, 1]],
    [{ On: 2 }, [2, 1]],
  ])('after an intrusion with %j stands at %j', (answers, xp) => {
    const table = withOneXp();
    table.do(intrude('The floor forgets itself.'), answers);
    expect([table.who('Ana').xp, table.who('Bo').xp]).toEqual(xp);
  });

  it('cannot be spent by one who has too little', () => {
    const table = withOneXp();
    const refusals = [
      table.try(intrude('A fall.'), { On: table.who('Bo').id, 'It is': 'refuse' }),
      table.try(spendXp(table.who('Ana')), { On: 'advance' }),
    ];
    expect(refusals.map(({ result }) => result.reason)).toEqual([
      'Bo has too few XP to refuse.',
      'That costs 4 XP, and Ana has 1.',
    ]);
    table.do(spendXp(table.who('Ana')));
    expect(table.who('Ana').xp).toBe(0);
  });
});
