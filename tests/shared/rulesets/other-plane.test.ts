import { describe, expect, it } from 'vitest';
import { checkMap } from '../../../shared/checks/check-map';
import {
  conduitWeight,
  rulesetBadge,
  rulesetChecks,
  rulesetLines,
} from '../../../shared/rulesets/active';
import { editRulesetData, switchRuleset } from '../../../shared/rulesets/edits';
import { readFields } from '../../../shared/rulesets/field';
import { guardsOf } from '../../../shared/rulesets/other-plane/fields';
import {
  buildTime,
  chanceAtOrUnder,
  HERO_FIELDS,
  writeDamage,
} from '../../../shared/rulesets/other-plane/hero';
import { otherPlane } from '../../../shared/rulesets/other-plane/other-plane';
import {
  costOfLevels,
  costOfRunner,
  poolOf,
  RUNNER_FIELDS,
  runnerFaults,
  statsOfRunner,
} from '../../../shared/rulesets/other-plane/runners';
import {
  costOfSprite,
  SPRITE_FIELDS,
  statsOfSprite,
} from '../../../shared/rulesets/other-plane/sprites';
import { expectWhole } from '../../support/invariants';
import { edited, named } from '../../support/maps';
import { rulesetSample } from '../../support/ruleset-sample';

const { map, changed, rulesBroken, work } = rulesetSample(otherPlane, 'the-quiet-ledger');

const usual = readFields(HERO_FIELDS, {});
const innate = [{ kind: 'Attack', count: 2 }, { kind: 'Combat' }, { kind: 'Perception', count: 2 }];
const software = ['Attack', 'Combat', 'Warlock'].map((kind) => ({ kind, software: true }));
const runner = (more = {}) =>
  readFields(RUNNER_FIELDS, {
    int: 18,
    speed: 3,
    poolPoints: 10,
    levels: [...innate, ...software],
    ...more,
  });
const sprite = (more = {}) =>
  readFields(SPRITE_FIELDS, { cvFromInt: true, perceptionFromInt: true, firstDc: true, ...more });
const big = sprite({ armor: 3, extraDc: 2, ocv: 2, dcv: 3, speed: 2 });

describe('a runner', () => {
  it('pays 18 for levels that would cost 21, with some as software', () => {
    expect([costOfLevels(runner()), costOfRunner(runner())]).toEqual([18, 30]);
    expect(
      costOfLevels(runner({ levels: [...innate, ...software.map(({ kind }) => ({ kind }))] })),
    ).toBe(21);
  });

  it('reaches OCV 12 or DC 9, but not both', () => {
    expect(statsOfRunner(runner({ ocv: 6 }))).toMatchObject({ ocv: 12, dcv: 6, perception: 15 });
    expect(statsOfRunner(runner({ dc: 6 })).dc).toBe(9);
    expect(runnerFaults(runner({ ocv: 6 })).ocv).toBeUndefined();
    expect(runnerFaults(runner({ ocv: 6, stealth: 1 })).ocv).toMatch(/1 level too many/);
  });

  it('can build the 29-point sprite only if the pool is discounted', () => {
    expect([poolOf(runner(), false), poolOf(runner(), true)]).toEqual([14, 19]);
    expect([buildTime(29, 14, usual), buildTime(28, 14, usual), buildTime(29, 19, usual)]).toEqual([
      undefined,
      '1 hour',
      '5 minutes',
    ]);
  });
});

describe('a sprite', () => {
  it('costs 4 as a basic fighter, and 29 as a big one', () => {
    expect([costOfSprite(sprite()), costOfSprite(big)]).toEqual([4, 29]);
    expect(statsOfSprite(sprite())).toMatchObject({ ocv: 3, dcv: 3, perception: 11, dc: 1 });
    expect(statsOfSprite(big)).toMatchObject({ ocv: 5, dcv: 6, dc: 3, speed: 4 });
  });

  it('loses Int to damage less Armor, with its CV and Perception, and vanishes at 0', () => {
    const armoured = changed((data) => (data().sprites[0] = sprite({ name: 'Tin', armor: 1 })));
    const after = (damage) => work(armoured, 'Damage to a sprite', { damage }).lines[0].text;
    expect(after(6)).toMatch(/^Int 3, OCV 1, DCV 1, .* Perception 10-/);
    expect(after(9)).toMatch(/^Vanishes/);
  });

  it('costs twice as much for 16, on top of Copy, and rounds a half down', () => {
    expect(
      [{ doublings: 4 }, { doublings: 4, copy: true }, { copy: true, int: 1 }].map((more) =>
        costOfSprite(sprite(more)),
      ),
    ).toEqual([8, 12, 7]);
  });
});

describe('the dice', () => {
  it('count 3d6 and damage classes', () => {
    expect([2, 3, 11, 15, 18].map((roll) => Math.round(216 * chanceAtOrUnder(roll)))).toEqual([
      0, 1, 135, 206, 216,
    ]);
    expect([0, 1, 2, 3, 4, 5].map((dc) => writeDamage(dc, usual))).toEqual([
      'none',
      '1 point',
      '½d6',
      '1d6',
      '1d6+1',
      '1½d6',
    ]);
  });
});

describe('a map’s own Hero System values', () => {
  const own = changed((data) =>
    Object.assign(data(), { hitRoll: 8, dcPerDie: 1, longerBuilds: 'a breath; a while' }),
  );

  it('change the odds and the damage', () => {
    const fight = (each) =>
      work(each, 'Movement and manoeuvres', { actor: 'Magpie', target: 'Magpie' })
        .lines.filter(({ label }) => label === 'Attack' || label === 'Hits')
        .map(({ text }) => text);
    expect([fight(map), fight(own)]).toEqual([
      ['OCV 8, damage 1d6+1', '62.5%'],
      ['OCV 8, damage 4d6', '25.9%'],
    ]);
    expect(rulesetLines(own)[0].text).toContain('DC 4 (4d6)');
  });

  it('replace as many build times as are given', () => {
    const rules = readFields(HERO_FIELDS, own.rulesets[otherPlane.id]);
    expect([4, 5, 6, 7, 8, 9].map((cost) => buildTime(cost, 4, rules))).toEqual([
      '1 phase',
      'a breath',
      'a while',
      '5 minutes',
      '1 hour',
      undefined,
    ]);
  });
});

describe('renaming', () => {
  const data = map.rulesets[otherPlane.id];
  const guards = (each, field) =>
    [...Object.values(each.frames), ...Object.values(each.barriers)]
      .flatMap(guardsOf)
      .map((guard) => guard[field]);
  const rename = (list, name) =>
    editRulesetData(
      otherPlane,
      {},
      { ...data, [list]: data[list].with(0, { ...data[list][0], name }) },
      `${list} 0 name`,
    );

  it.each([
    ['sprites', 'sprite'],
    ['runners', 'maker'],
  ])('one of the %s takes its guards along', (list, field) => {
    const old = data[list][0].name;
    const before = changed((of) => (of('Front Desk').guards[0][field] = old));
    const after = edited(before, rename(list, 'Heron'));
    expect(guards(after, field)).toEqual(
      guards(before, field).map((name) => (name === old ? 'Heron' : name)),
    );
    expect(guards(after, field)).toContain('Heron');
    expectWhole(after);
  });

  it('leaves the guards alone where a name is blank or taken, or a sprite is removed', () => {
    const removal = editRulesetData(otherPlane, {}, { ...data, sprites: data.sprites.slice(1) });
    for (const edit of [rename('sprites', ''), rename('sprites', data.sprites[1].name), removal])
      expect(guards(edited(map, edit), 'sprite')).toEqual(guards(map, 'sprite'));
  });
});

describe('crossing unseen', () => {
  const desk = named(map, 'Front Desk').id;
  const quietest = (inputs) => work(map, 'Crossing unseen', inputs).lines[0].text;

  it('gives two 11- guards a roll each, at the pace of that leg', () => {
    expect(quietest({ to: desk })).toMatch(/^14.1% unseen/);
    expect(quietest({ to: desk, legs: [{ into: desk, movement: 'slow-2' }] })).toMatch(
      /^39.1% unseen/,
    );
  });

  it('takes the way with fewer eyes, and ignores latent guards', () => {
    expect(quietest({})).toBe(
      '37.5% unseen: Public Switch → Crane Telemetry → Accounts → Second Ledger',
    );
  });

  it('applies movement and manoeuvre together', () => {
    const { lines } = work(map, 'Movement and manoeuvres', {
      actor: 'Magpie',
      target: 'Watchdog',
      movement: 'fast-1',
      manoeuvre: 'full-attack',
    });
    expect(lines.slice(0, 2).map(({ text }) => text)).toEqual(['OCV 7, damage 2d6', 'DCV 5']);
  });
});

describe('the checks', () => {
  it.each([
    [[], () => {}],
    [['over-budget'], (data) => (data().runners[0].budget = 20)],
    [['level-not-allowed'], (data) => (data().runners[0].skill = 'familiarity')],
    [['level-assigned-twice'], (data) => (data().runners[0].armor = 1)],
    [['extra-dc'], (data) => data().sprites.push({ name: 'Odd', extraDc: 1 })],
    [['unknown-sprite'], (data) => (data().sprites[0].name = 'Renamed')],
    [['beyond-pool'], (data) => (data().sprites[1].speed = 5)],
    [
      ['harmless-guard'],
      (data) => Object.assign(data().sprites[0], { firstDc: false, extraDc: 0 }),
    ],
    [['unguarded-route'], (data) => (data('Crane Telemetry').guards[0].latent = true)],
  ])('report %j', (rules, change) => {
    expect(rulesBroken(changed(change))).toEqual(rules);
  });
});

describe('a ruleset', () => {
  const shown = (each) => [
    rulesetLines(each).length,
    rulesetBadge(each, named(each, 'Front Desk')),
    conduitWeight(each, Object.values(each.conduits)[0]),
    checkMap(each, { alsoRun: rulesetChecks(each) }).filter(({ rule }) =>
      rule.startsWith('other-plane'),
    ).length,
  ];

  it('is invisible when off, and keeps its data', () => {
    const on = changed((data) => (data().runners[0].budget = 20));
    const off = edited(on, switchRuleset(otherPlane, false));
    expect([shown(on), shown(off)]).toEqual([
      [4, '2 guards', 5, 1],
      [0, '', undefined, 0],
    ]);
    expectWhole(off);
    expect(edited(off, switchRuleset(otherPlane, true))).toEqual(on);
  });

  it('works on past a stored value that is not possible, and keeps it', () => {
    const odd = changed((data) => Object.assign(data().runners[0], { int: 'clever', levels: 7 }));
    expect(rulesetLines(odd)[0].text).toMatch(/^Int 10/);
    expectWhole(odd);
  });
});
