import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { datasphere } from '../../support/cli';
import { tool } from '../../support/pdf';
import { fileWith, textOf } from '../../support/scratch';

const OUTLINE =
  '# Tide\n## Quay (level 4)\n### Gate (entry)\n## Vault (level 6)\n### Safe (entry)\n';

it('exports the chosen node for players on the chosen paper', () => {
  const file = fileWith('tide.md', OUTLINE);
  const pdf = join(dirname(file), 'tide.pdf');
  const options = ['--for', 'players', '--paper', 'letter', '--node', 'Vault'];
  expect(datasphere('export', file, '-o', pdf, ...options).status).toBe(0);
  expect(tool('pdfinfo', pdf)).toContain('612 x 792');
  const text = tool('pdftotext', pdf, '-');
  expect(text).toContain('Safe');
  expect(text).not.toMatch(/Gate|level|L6/i);
});

it.each([
  ['an unknown extension', 'tide.doc', [], 'does not say which format'],
  ['an unknown node', 'tide.pdf', ['--node', 'Moon'], 'no node named “Moon”'],
  ['a missing folder', 'gone/tide.pdf', [], 'does not exist'],
  ['the file being read', 'tide.md', [], 'is the file being read'],
])('refuses %s, and writes nothing', (_fault, output, options, message) => {
  const file = fileWith('tide.md', OUTLINE);
  const { status, stderr } = datasphere(
    'export',
    file,
    '-o',
    join(dirname(file), output),
    ...options,
  );
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(readdirSync(dirname(file))).toEqual(['tide.md']);
  expect(textOf(file)).toBe(OUTLINE);
});
