import { describe, expect, it } from 'vitest';
import { Derivations } from '../../../shared/base/derivations';

function spreadsheet() {
  const derivations = new Derivations();
  const numbers = new Map<string, number>();
  const runs: string[] = [];
  const input = (key) => derivations.read(() => numbers.get(key) ?? 0, Object.is);
  const formula = (name, workOut) => {
    const kind = (_, key) => (runs.push(name), workOut(key));
    return (key = '') => derivations.derive(kind, undefined, key, Object.is);
  };
  const set = (key, value) => (numbers.set(key, value), derivations.revise(), runs.splice(0));
  return { derivations, runs, input, formula, set };
}

describe('derived values', () => {
  it('are worked out again only where what they read has come out different', () => {
    const { runs, input, formula, set } = spreadsheet();
    const parity = formula('parity', () => input('a') % 2);
    const word = formula('word', () => (parity() ? 'odd' : 'even'));
    expect(word()).toBe('even');

    set('b', 1);
    expect([word(), runs]).toEqual(['even', []]);
    set('a', 2);
    expect([word(), runs]).toEqual(['even', ['parity']]);
    set('a', 3);
    expect([word(), runs]).toEqual(['odd', ['parity', 'word']]);
  });

  it('go on from where they were broken off, and so always finish', () => {
    const { derivations, runs, formula } = spreadsheet();
    const square = formula('square', (key) => key * key);
    const total = formula('total', () =>
      Array.from({ length: 200 }, (_, at) => square(`${at}`)).reduce((a, b) => a + b),
    );
    let turns = 1;
    while (!derivations.inTurn(total, () => true)) turns++;
    expect(turns).toBeGreaterThan(1);
    expect(total()).toBe((199 * 200 * 399) / 6);
    expect(runs.filter((name) => name === 'square')).toHaveLength(200);
  });
});
