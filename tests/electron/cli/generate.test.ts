import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { datasphere } from '../../support/cli';
import { fileWith, scratchFolder, textOf } from '../../support/scratch';

const output = () => join(scratchFolder(), 'out.datasphere');

it('writes exactly the nodes asked for, from the GM’s tables, the same each time', () => {
  const [first, again] = [output(), output()];
  const pack = fileWith('features.csv', 'name\nCoin rain\n');
  const call = ['generate', '--seed', 'a b', '--nodes', '4', '--levels', '9', '--tables', pack];
  expect(datasphere(...call, '-o', first)).toMatchObject({ status: 0, stdout: '' });
  datasphere(...call, '-o', again);

  const { nodes, frames } = JSON.parse(textOf(first)).map;
  expect(nodes.map(({ level }) => level)).toEqual([9, 9, 9, 9]);
  expect(frames[0].features).toEqual(['Coin rain']);
  expect(textOf(again)).toBe(textOf(first));
});

it.each([
  ['a count that is no whole number', () => ['--nodes', '2.5'], /whole number from 1 to 2,000/],
  ['a tier by the book', () => ['--tier', '2', '--by-the-book'], /adds no story/],
  [
    'a pack with a gap',
    () => ['--tables', fileWith('p.csv', 'd6,hazard\n2-6,Bite')],
    /p\.csv: Hazards, row 2/,
  ],
])('refuses %s, and writes nothing', (_what, flags, message) => {
  const path = output();
  const { status, stderr } = datasphere('generate', '--seed', 's', ...flags(), '-o', path);
  expect([status, existsSync(path)]).toEqual([2, false]);
  expect(stderr).toMatch(message);
});

it('gives four nodes, a real place and a story for a tier', () => {
  const path = output();
  datasphere('generate', '--seed', 's', '--tier', '3', '--plot', 'Two Factions', '-o', path);
  const { tier, plot, chapters, nodes } = JSON.parse(datasphere('show', path, '--json').stdout);
  expect([tier, plot, chapters[0].name]).toEqual([3, 'factions', 'Summary']);
  expect(nodes.map(({ real }) => real)).toEqual([true, false, false, false, false]);
});
