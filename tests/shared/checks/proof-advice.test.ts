import { expect, it } from 'vitest';
import { proofSteps } from '../../../shared/analysis/proof/proof';
import { writeStop } from '../../../shared/analysis/proof/wording';
import { finish } from '../../../shared/analysis/steps';
import { smallestFixSteps } from '../../../shared/checks/smallest-fix';
import { applyEdit } from '../../../shared/edits/edit';
import { randomPuzzle } from '../../support/random-puzzle';
import { keep, problemsOf } from './support';

const PUZZLES = Array.from({ length: 400 }, (_, seed) => {
  const map = randomPuzzle(seed);
  return { seed, map, verdict: finish(proofSteps(map)).verdict, problems: problemsOf(map) };
});

it('warns of every no, and of a bypass only where there is one and no key is behind its lock', () => {
  for (const { seed, verdict, problems } of PUZZLES) {
    const has = (...rules) => problems.some(({ rule }) => rules.includes(rule));
    if (verdict === 'no')
      expect(
        has('no-way-in', 'no-entry', 'goal-unreachable', 'unreachable', 'stranded'),
        `seed ${seed}`,
      ).toBe(true);
    if (has('needs-bypass'))
      expect([verdict, has('key-behind-lock')], `seed ${seed}`).toEqual(['by-bypass', false]);
  }
});

it('offers no fix that changes nothing', () => {
  for (const { seed, map, problems } of PUZZLES) {
    for (const { fix } of problems.filter((problem) => problem.fix))
      expect(applyEdit(map, fix).map, `seed ${seed}: ${fix.label}`).not.toBe(map);
  }
});

it('moves a key into their way only where that ends the trap', () => {
  let moved = 0;
  for (const { seed, map, problems } of PUZZLES) {
    for (const { rule, fix, message } of problems) {
      if (rule !== 'key-left-behind' || !fix) continue;
      const left = problemsOf(applyEdit(map, fix).map).map((problem) => problem.message);
      expect(left, `seed ${seed}`).not.toContain(message);
      moved++;
    }
  }
  expect(moved).toBeGreaterThan(0);
});

it('brings every map to a yes by one smallest fix after another', () => {
  for (const { seed, map: drawn } of PUZZLES) {
    let map = drawn;
    const taken = [];
    while (finish(proofSteps(map)).verdict !== 'yes') {
      const fix = finish(smallestFixSteps(map));
      expect(fix && taken.length < 12, `seed ${seed}: ${taken}`).toBe(true);
      taken.push(fix.label);
      map = applyEdit(map, fix).map;
    }
  }
});

it.each([
  ['### Vault (goal)', 'Join “Gate” to “Vault”'],
  [
    '- barrier: Vault (locked, key: Red, key: Blue) | ### Vault (goal) | - key: Red | - key: Blue',
    'Move “Red” and “Blue” to “Gate”',
  ],
  [
    '- barrier: Slide (one-way) | ### Slide | - barrier: Vault (one-way) | ### Vault (goal)',
    'Join “Vault” to “Gate”',
  ],
  ['- conduit: Far / Pier (destroyed) | ## Far | ### Pier (goal)', 'Restore the conduit'],
  ['- barrier: Vault (one-way) | ### Vault (goal)', 'Make “Gate – Vault” two-way'],
])('mends %s at one stroke', (text, label) => {
  const map = keep(text);
  const fix = finish(smallestFixSteps(map));
  expect(fix.label).toBe(label);
  expect(finish(proofSteps(applyEdit(map, fix).map)).verdict).toBe('yes');
});

it('does not call a key out of reach where it is holding it that shuts the way home', () => {
  const map =
    keep(`- barrier: Shed | - barrier: Stair (one-way) | ### Shed | - key: Seal | ### Stair
    - conduit: Sky / Cloud + Sky / Pit (discriminator: holds the Seal)
    ## Sky | ### Cloud (goal) | ### Pit | - vertice: Sill (out only)`);
  expect(writeStop(map, finish(proofSteps(map)).stops[0])).toContain(
    'no party that has it then can finish',
  );
});
