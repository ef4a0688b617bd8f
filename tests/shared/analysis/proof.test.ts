import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { keyChartSteps } from '../../../shared/analysis/proof/key-chart';
import { proofSteps, provenWalkSteps } from '../../../shared/analysis/proof/proof';
import { writeStop, writeTrap } from '../../../shared/analysis/proof/wording';
import { finish } from '../../../shared/analysis/steps';
import { tollsOf } from '../../../shared/analysis/tolls';
import { smallestFixSteps } from '../../../shared/checks/smallest-fix';
import { strideName } from '../../../shared/describe/walkthrough';
import { deleteElements } from '../../../shared/edits/delete';
import { nameOf } from '../../../shared/model/map';
import { hallOfVaults, pigeonholes } from '../../support/keyed-maps';
import { edited, named } from '../../support/maps';
import { caseMap, mapOf } from '../../support/table';
import { keep, outline, problemsOf, warningsOf } from '../checks/support';

const proofOf = (map) => finish(proofSteps(map));
const verdictOf = (map) => proofOf(map).verdict;
const stridesOf = (map) => finish(provenWalkSteps(map)).strides;
const walkOf = (map) =>
  stridesOf(map)
    .map((stride) => strideName(map, stride))
    .join(' ');
const trapsOf = (map) => proofOf(map).traps.found.map((trap) => writeTrap(map, trap));
const rulesOf = (map) =>
  problemsOf(map)
    .map(({ rule }) => rule)
    .filter((rule) => rule !== 'unkickable');

describe('the small cases', () => {
  it.each([
    ['out-and-back', 'by-bypass', ['needs-bypass'], 'Make 2 copies of “K”'],
    ['fork', 'by-bypass', ['needs-bypass'], 'Move the key to “R”'],
    ['discriminator', 'no', ['goal-unreachable'], 'Move the key to “A”'],
    ['ejection', 'no', ['goal-unreachable'], 'Move the key to “A”'],
    ['left-behind', 'yes', ['key-left-behind'], undefined],
    ['locked-exit', 'by-bypass', ['no-key'], 'Put a key for it in “G”'],
    ['hidden', 'yes', ['no-entry', 'hidden-only'], undefined],
    ['wanderer', 'yes', [], undefined],
    [
      'wider-datasphere',
      'no',
      ['stranded', 'unexplored'],
      'Mark the conduit at “Catchment” as a way out',
    ],
    ['brought-key', 'by-bypass', ['no-key'], 'Let the party bring “Rod”'],
  ])('%s is %s, and its fix makes it a yes', (name, verdict, rules, label) => {
    const map = caseMap(`proof/${name}`);
    const fix = finish(smallestFixSteps(map));
    expect([verdictOf(map), rulesOf(map), fix?.label]).toEqual([verdict, rules, label]);
    if (!fix) return;
    expect([verdictOf(edited(map, fix)), warningsOf(edited(map, fix))]).toEqual(['yes', []]);
    if (name !== 'locked-exit') expect(problemsOf(map)[0].fix.label).toBe(label);
  });

  it('does not advise a conduit or a vertice where there is one', () => {
    expect(problemsOf(caseMap('proof/hidden'))[0].message).not.toMatch(
      /lead a conduit|give it a vertice/i,
    );
  });
});

describe('the verdict', () => {
  const gate = (test, things) =>
    outline(`## N (level 3) | ### A | - vertice: V | ${things} | - conduit: M / G + M / Dump (one-way, ${test})
    ## M (level 3) | ### G (goal) | - key: Seal | - barrier: Dump (one-way) | ### Dump | - vertice: Out (out only)`);

  it.each([
    ['discriminator: carries the seal', '', 'no'],
    ['discriminator: is sealed in wax', '', 'yes'],
    ['discriminator: carries the Great Seal', '- item: Great Seal', 'yes'],
    ['discriminator: carries the Seal or the Lamp', '- item: Lamp', 'yes'],
    ['discriminator: carries the Seal, tests for: Lamp', '- item: Lamp', 'yes'],
    ['discriminator: is worthy, tests for: Seal', '', 'no'],
    ['discriminator: has heard of the Seal, judged by the GM', '', 'yes'],
  ])('reads “%s”', (test, things, verdict) => {
    expect(verdictOf(gate(test, things))).toBe(verdict);
  });

  it('starts by a conduit that is marked as a way in, and offers that mark', () => {
    const text = '## N (level 3) | ### A (goal) | - vertice: V (out only) | - conduit: ?';
    const map = outline(text);
    expect(verdictOf(map)).toBe('no');
    expect(verdictOf(outline(`${text} (way in)`))).toBe('yes');
    expect(problemsOf(map)[0].fix.label).toBe('Mark the conduit at “A” as a way in');
  });

  it('warns of a no even where every frame is a rumour', () => {
    const map = outline('## N (level 3, rumoured) | ### A | - vertice: V');
    expect([verdictOf(map), rulesOf(map)]).toEqual(['no', ['no-way-in']]);
  });

  it('knows that two goals down two one-way paths cannot both be had', () => {
    const map = keep(`- barrier: L (one-way) | - barrier: R (one-way)
      ### L (goal) | - vertice: X (out only) | ### R (goal) | - vertice: Y (out only)`);
    expect(warningsOf(map)).toEqual(['goal-unreachable: L, R']);
    expect(verdictOf(edited(map, problemsOf(map)[0].fix))).toBe('yes');
  });

  it('counts a damaged key as a bypass, and soulstealing as none', () => {
    const damaged = keep('- key: K (damaged) | - barrier: G (locked, key: K) | ### G (goal)');
    expect(writeStop(damaged, proofOf(damaged).stops[0])).toContain('only the damaged “K”');
    const stealing = keep('- barrier: G (locked, soulstealing) | ### G (goal)');
    const tolls = stridesOf(stealing).flatMap((stride) => tollsOf(stealing, stride));
    expect([verdictOf(stealing), tolls.map(({ damage }) => damage)]).toEqual(['yes', [9, 9]]);
  });

  it('goes through a crowd of any size, and back up from an ancient layer', () => {
    const cells = Array.from(
      { length: 40 },
      (_, index) => `#### C${index} (unlinked${index === 30 ? ', goal' : ''})`,
    );
    const crowd = keep(`- barrier: Hive | ### Hive (all adjacent) | ${cells.join(' | ')}`);
    expect(walkOf(crowd)).toBe('Gate Hive C30 Hive Gate Home');
    const layer = keep('- conduit: Deep / (one-way) | ## Deep (level 8, ancient layer)');
    expect(trapsOf(layer)).toEqual([]);
  });

  it('takes a party from a real place into the datasphere, even with no goal', () => {
    const map = outline(`## Vale (real) | ### Green | - barrier: Mill | ### Mill
      ## N (level 3) | ### A | - vertice: Lamp (stands in: Vale / Mill)`);
    expect(walkOf(map)).toBe('Green Mill A Mill Green Home');
  });

  it('is not multiplied by optional vaults, and is unknown only where the orders of play explode', () => {
    expect(verdictOf(hallOfVaults(30))).toBe('by-bypass');
    expect(verdictOf(pigeonholes(6))).toBe('by-bypass');
    const exploding = pigeonholes(40);
    expect([verdictOf(exploding), stridesOf(exploding)]).toEqual(['unknown', []]);
  });
});

it('says what each trap is sprung by, and what it costs', () => {
  expect(trapsOf(caseMap('proof/left-behind'))).toEqual([
    'Go from “A” to “B” without “K”, and “G” is out of reach, short of a bypass.',
  ]);
  const map = keep(`- key: Coin (single-use) | - barrier: Pit (one-way) | - barrier: Slide (one-way)
    - barrier: Shop (locked, key: Coin, one-way) | - barrier: Vault (locked, key: Coin, one-way)
    ### Pit | ### Slide | - vertice: Drain (out only) | ### Shop | - barrier: Gate (one-way)
    ### Vault (goal) | - barrier: Gate (one-way)`);
  expect(trapsOf(map)).toEqual([
    'Go from “Gate” to “Pit”, and there is no way home.',
    'Go from “Gate” to “Slide” before visiting “Vault”, and it is out of reach.',
    'Go from “Gate” to “Shop” at the cost of “Coin”, and “Vault” is out of reach, short of a bypass.',
  ]);
});

it('does not call a goal out of reach where a bypass reaches it, and only getting home fails', () => {
  const map = outline(`## N (level 3) | ### A | - vertice: V (in only) | - barrier: Side
    - barrier: B (one-way) | ### Side | - key: K | ### B | - barrier: G (locked, key: K)
    ### G (goal) | - barrier: Door
    ### Door | - quality: Throws out (kind: ejection, unless key: K) | - vertice: Out (out only)`);
  expect(trapsOf(map)).toEqual(['Go from “A” to “B” without “K”, and there is no way home.']);
});

describe('a map of several keys', () => {
  const map = keep(`- key: Brass | - key: Toy | - key: Tin | - barrier: Hall (locked, key: Brass)
    - barrier: Yard | - barrier: Yard (locked, key: Tin) | - barrier: Attic (hidden)
    ### Yard | - key: Wax | - barrier: Shed (locked, key: Wax) | ### Shed
    ### Attic | - barrier: Hall (hidden)
    ### Hall | - key: Iron | - barrier: Vault (locked, key: Iron) | ### Vault (goal)`);

  it('fetches no key and notices no secret that it can do without', () => {
    expect(walkOf(map)).toBe('Gate Hall Vault Hall Gate Home');
  });

  it('charts which key leads to which, and what matters to nothing', () => {
    const plain = edited(map, deleteElements([named(map, 'Attic').id]));
    const { entries, idleKeys, idleLocks } = finish(keyChartSteps(plain));
    const names = (ids) => ids.map((id) => nameOf(plain, id)).join(', ');
    expect(
      entries.map(({ id, after, optional }) => [
        names([id]),
        names(after.map((one) => one.id)),
        optional,
      ]),
    ).toEqual([
      ['Brass', '', false],
      ['Wax', '', true],
      ['Iron', 'Brass', false],
      ['Vault', 'Iron', undefined],
    ]);
    expect([names(idleKeys), names(idleLocks)]).toEqual(['Toy, Tin', 'Gate – Yard']);
  });
});

it('needs the Snowdrop to finish the sample adventure', () => {
  const map = mapOf(readFileSync('assets/samples/the-overdue-spring.datasphere', 'utf8'));
  const { id } = named(map, 'First Snowdrop');
  expect([verdictOf(map), warningsOf(map)]).toEqual(['yes', []]);
  expect(stridesOf(map).flatMap(({ shows }) => shows)).toEqual([id]);
  expect(verdictOf(edited(map, deleteElements([id])))).toBe('by-bypass');
});
