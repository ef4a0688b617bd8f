import { join } from 'node:path';
import { expect, it } from 'vitest';
import { datasphere } from '../../support/cli';
import { fileWith, scratchFolder } from '../../support/scratch';

const outline = () =>
  fileWith('a.md', '## N (level 1)\n### Forge (emblem: Stone Tower)\n### Anvil\n### Xqzv');

it('shows the emblem that is drawn: chosen, suggested or a sigil', () => {
  const [{ frames }] = JSON.parse(datasphere('show', outline(), '--json').stdout).nodes;
  expect(frames.map(({ emblem }) => emblem)).toEqual([
    'stone-tower',
    expect.stringContaining('anvil'),
    'sigil',
  ]);
});

it('exports in a style, and names the styles when given another', () => {
  const inStyle = (style) =>
    datasphere('export', outline(), '--style', style, '-o', join(scratchFolder(), 'a.svg'));
  expect(inStyle('luminous').status).toBe(0);
  expect(inStyle('chalk')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('ink, luminous'),
  });
});
