import { expect, it } from 'vitest';
import { idOfPlace } from '../../../shared/analysis/graph';
import { proofSteps, provenWalkSteps } from '../../../shared/analysis/proof/proof';
import { finish } from '../../../shared/analysis/steps';
import { plainRules, plainSearch } from '../../support/plain-search';
import { randomPuzzle } from '../../support/random-puzzle';

const PUZZLES = Array.from({ length: 2000 }, (_, seed) => {
  const map = randomPuzzle(seed, seed % 40 === 0 ? 2 : 1);
  return { seed, map, proof: finish(proofSteps(map)), fair: plainSearch(map) };
});

const nameOfMove = ({ via, from, to }) =>
  `${via} ${idOfPlace(from) ?? 'start'} ${idOfPlace(to) ?? 'home'}`;

it('gives the verdict that a search of every state gives', () => {
  const counts = { yes: 0, 'by-bypass': 0, no: 0 };
  for (const { seed, map, proof, fair } of PUZZLES) {
    const verdict = fair.wins
      ? 'yes'
      : plainSearch(map, { bypass: true }).wins
        ? 'by-bypass'
        : 'no';
    expect(proof.verdict, `seed ${seed}`).toBe(verdict);
    expect(proof.stops.length > 0, `seed ${seed}`).toBe(verdict !== 'yes');
    counts[verdict]++;
  }
  for (const count of Object.values(counts)) expect(count).toBeGreaterThan(PUZZLES.length / 10);
});

it('finds the very same traps', () => {
  let trapped = 0;
  for (const { seed, proof, fair } of PUZZLES) {
    const found = proof.traps.found.map(({ move }) => nameOfMove(move));
    expect([found.sort(), proof.traps.complete], `seed ${seed}`).toEqual([fair.traps, true]);
    trapped += Number(found.length > 0);
  }
  expect(trapped).toBeGreaterThan(PUZZLES.length / 10);
});

it('gives a walk that wins by the plain rules', () => {
  for (const { seed, map, proof } of PUZZLES) {
    const { strides } = finish(provenWalkSteps(map));
    const { start, next, hasWon } = plainRules(map, { bypass: proof.verdict === 'by-bypass' });
    let parties = [start];
    for (const { move } of strides) {
      const name = nameOfMove(move);
      const onward = parties
        .flatMap(next)
        .filter(({ move: { via, from, to } }) => `${via} ${from} ${to}` === name);
      parties = [...new Map(onward.map(({ party }) => [JSON.stringify(party), party])).values()];
    }
    expect(parties.some(hasWon), `seed ${seed}`).toBe(proof.verdict !== 'no');
  }
});

it('says that finishing depends on a secret just where a party that notices none fails', () => {
  for (const { seed, map, proof } of PUZZLES.filter(({ proof }) => proof.verdict === 'yes')) {
    expect(proof.secrets.length === 0, `seed ${seed}`).toBe(
      plainSearch(map, { notices: false }).wins,
    );
  }
});
