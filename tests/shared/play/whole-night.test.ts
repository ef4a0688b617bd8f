import { describe, expect, it } from 'vitest';
import { bringInCreature } from '../../../shared/play/actions/creatures';
import { adjustSoulcore } from '../../../shared/play/actions/party';
import { rest } from '../../../shared/play/actions/recovery';
import { tryTask } from '../../../shared/play/actions/rolling';
import { callDaemon } from '../../../shared/play/actions/seeking';
import { placeAt } from '../../../shared/play/actions/travel';
import { realscribe } from '../../../shared/play/actions/vertices';
import { whatTheyHaveSeen } from '../../../shared/play/as-left';
import { trackOf } from '../../../shared/play/characters';
import { attack } from '../../../shared/play/fight/attack';
import { foeAttacks } from '../../../shared/play/fight/defend';
import { foesAt, nextRound, startFight } from '../../../shared/play/fight/rounds';
import { perform } from '../../../shared/play/perform';
import { fallIntoLayer } from '../../../shared/play/ventures/layers';
import { Table } from '../../support/table';

const TWO_FRAMES = '## N (level 3)\n### A\n- vertice: V\n- barrier: B\n### B';
const hurt = (table, name, Points) =>
  table.do(adjustSoulcore(table.who(name), 'Soulcore'), { Points });

describe('moving', () => {
  it('opens a door on its near side, so the far one hurts for one round only', () => {
    const table = new Table(`${TWO_FRAMES}\n- quality: 4 damage a round`);
    const fails = { 'Ana: Intellect defense against B': 2 };
    table.go('B', fails);
    expect([table.who('Ana').soulcore, table.state.clock]).toEqual([32, 20]);
    table.go('A', fails);
    expect([table.who('Ana').soulcore, table.state.clock]).toEqual([28, 40]);
  });

  it('leads back from a discriminator’s branch, and not to a random end', () => {
    const names = ['Ana', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay'];
    const table = new Table(
      `## N (level 3)
### A
- key: Token
- conduit: M / Dawn + M / Dusk (discriminator: carries the token)
## M
### Dawn
### Dusk`,
      names,
    );
    table.do(placeAt(table.id('Dawn')));
    table.go('A');
    expect(names.map((name) => table.where(name))).toEqual(names.map(() => 'A'));
  });

  it('costs a step for each Pool that realscribing leaves empty', () => {
    const table = new Table(TWO_FRAMES, ['Ana', 'Bo']);
    for (const name of table.acting) hurt(table, name, 12);
    table.do(realscribe(), { 'Ana: Might': 0, 'Ana: Speed': 12, 'Ana: Intellect': 12 });
    expect(table.acting.map((name) => trackOf(table.who(name)))).toEqual(['impaired', 'hale']);
    table.do(placeAt(table.id('A')));
    table.do(realscribe(), { 'Ana: Might': 0, 'Ana: Speed': 12, 'Ana: Intellect': 12 });
    expect(trackOf(table.who('Ana'))).toBe('impaired');
    table.do(rest(10));
    expect(trackOf(table.who('Ana'))).toBe('hale');
  });
});

describe('a fight', () => {
  function against(Creature) {
    const table = new Table(TWO_FRAMES);
    table.do(bringInCreature, { Creature });
    table.do(startFight);
    return { table, foe: () => foesAt(table.state, table.who('Ana').place)[0] };
  }

  it('takes the Armor that the GM rolled, for that blow alone', () => {
    const { table, foe } = against('creature.mercurial');
    const hit = { 'Ana: attack on Mercurial': 15 };
    const { full } = foe();
    table.do(attack(table.who('Ana')), { ...hit, 'Mercurial: Armor': 3 });
    expect(foe().left).toBe(full - 1);
    table.do(attack(table.who('Ana')), hit);
    expect(foe().left).toBe(full - 5);
  });

  it('is joined by a creature that is brought in', () => {
    const { table } = against('creature.mercurial');
    table.do(bringInCreature, { Name: 'Cat' });
    table.do(bringInCreature, { Name: 'Bystander', 'It joins the fight': false });
    const foes = foesAt(table.state, table.id('A'));
    expect(foes.map(({ name }) => name)).toEqual(['Mercurial', 'Cat']);
  });

  it('gives a remark on a blow as a remark', () => {
    const { table, foe } = against('creature.nektom-wave');
    const { text } = table.do(foeAttacks(table.id('A'), foe()), {
      'Ana: Speed defense against Nektom wave': 2,
      'Ana: Intellect defense against Nektom wave': 2,
    });
    expect(text).toContain('and is impaired. A second such step');
  });

  it('goes on next door when both sides are thrown there', () => {
    const table = new Table(TWO_FRAMES.replace('- vertice: V', '- creature: Ox (level 9)'));
    table.do(startFight);
    table.use('Framebreaker');
    table.do(nextRound);
    table.do(nextRound);
    expect(table.frames()).toEqual(['B']);
    expect([...table.state.fights]).toMatchObject([[table.id('B'), { round: 3 }]]);
  });
});

it('previews a roll that cannot succeed as a failure', () => {
  const table = new Table(TWO_FRAMES);
  const previewAt = (Difficulty) =>
    perform(table.state, tryTask(table.who('Ana')), {
      seed: 'any',
      rehearsal: true,
      answers: { Difficulty },
    }).result.value.event.lines;
  expect([previewAt(6), previewAt(7)]).toEqual([['Ana succeeds.'], ['Ana fails.']]);
});

describe('in an ancient layer', () => {
  function fallen() {
    const table = new Table(
      `${TWO_FRAMES}\n## Deep (level 3, ancient layer)\n- creature: Lurker (level 2)`,
      ['Ana', 'Bo'],
    );
    hurt(table, 'Bo', 5);
    table.do(fallIntoLayer, { 'Ana: hold a pseudo-frame': 18, 'Bo: hold a pseudo-frame': 2 });
    return table;
  }

  it('only those who hold can act', () => {
    const table = fallen();
    const canDo = (name) =>
      [attack, tryTask].map((action) => table.try(action(table.who(name))).result.ok);
    expect(canDo('Ana')).toEqual([true, true]);
    expect(canDo('Bo')).toEqual([false, false]);
    table.acting = ['Bo'];
    expect(table.try(callDaemon).result.ok).toBe(false);
    table.do(rest(10));
    expect(table.who('Bo').soulcore).toBe(31);
  });

  it('the players are told who is there', () => {
    const { nodes } = whatTheyHaveSeen(fallen().state);
    expect(nodes.map(({ name, party }) => [name, party])).toEqual([
      ['N', undefined],
      ['Deep', ['Ana', 'Bo']],
    ]);
  });
});
