import { expect, it } from 'vitest';
import { proofSteps } from '../../../shared/analysis/proof/proof';
import { finish } from '../../../shared/analysis/steps';
import { smallestFixSteps } from '../../../shared/checks/smallest-fix';
import { applyEdit } from '../../../shared/edits/edit';
import { randomPuzzle } from '../../support/random-puzzle';
import { problemsOf } from './support';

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

it('brings most maps to a yes by one smallest fix after another', () => {
  const broken = PUZZLES.filter(({ verdict }) => verdict !== 'yes');
  const mended = broken.filter(({ map }) => {
    for (let tries = 0; tries < 10 && finish(smallestFixSteps(map)); tries++)
      map = applyEdit(map, finish(smallestFixSteps(map))).map;
    return finish(proofSteps(map)).verdict === 'yes';
  });
  expect(mended.length).toBeGreaterThan(0.7 * broken.length);
});
