import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { datasphere } from '../../support/cli';
import { folderWith, png } from '../../support/pictures';
import { fileWith, scratchFolder, textOf } from '../../support/scratch';

const VAULT = '# Vault\n## Keep\n### Gate\n- barrier: Hall\n### Hall\n';
const output = () => join(scratchFolder(), 'out.datasphere');
const mapIn = (path) => JSON.parse(textOf(path)).map;

it('imports, reads its own project back unchanged, and adds to a copy of it once', () => {
  const [first, again, joined] = [output(), output(), output()];
  const made = datasphere('import', fileWith('vault.md', VAULT), '-o', first, '--level', '0');
  expect(made).toMatchObject({ status: 0, stdout: '' });
  expect(mapIn(first).nodes).toMatchObject([{ name: 'Keep', level: 0 }]);
  datasphere('import', first, '-o', again);

  const annex = fileWith('annex.md', '# Annex\n## Annex (level 2)\n### Attic');
  datasphere('import', annex, '--into', first, '-o', joined);
  const repeated = datasphere('import', annex, '--into', joined, '-o', joined);
  expect(repeated.stderr).toContain('imported into the map before');
  expect(mapIn(joined).frames.map(({ name }) => name)).toEqual(['Gate', 'Hall', 'Attic']);
  expect(textOf(first)).toBe(textOf(again));
});

it('imports a folder of notes with its pictures, and reads nothing outside it', async () => {
  const outer = folderWith({
    'private.md': 'PRIVATE',
    'private.png': await png(1),
    'Mill/art/yard.png': await png(2),
    'Mill/Upper/plan.png': await png(3),
    'Mill/.trash/Old.md': 'PRIVATE',
    'Mill/Yard.md': 'Up to [[Loft]]. ![[yard.png]] ![](../private.png)',
    'Mill/Upper/Loft.md': '![](plan.png) ![](../art/yard.png)',
  });
  const [folder, out] = [join(outer, 'Mill'), output()];
  symlinkSync(join(outer, 'private.md'), join(folder, 'Link.md'));
  const { status, stderr } = datasphere('import', folder, '-o', out);
  expect(status).toBe(0);
  expect(stderr).toContain('Yard.md, line 1: The picture “../private.png” was left out');
  expect(mapIn(out)).toMatchObject({ title: 'Mill', frames: [{ name: 'Yard' }, { name: 'Loft' }] });
  expect(mapIn(out).frames[1].notes.match(/picture_/g)).toHaveLength(2);
  expect([mapIn(out).conduits.length, Object.keys(mapIn(out).pictures).length]).toEqual([1, 2]);
  expect(textOf(out)).not.toContain('PRIVATE');

  datasphere('import', folder, '-o', out, '--mentions', 'none');
  expect(mapIn(out).conduits).toBeUndefined();
  expect(datasphere('import', folder, '-o', join(folder, 'Yard.md')).status).toBe(2);
});

it.each([
  ['a folder with no notes', () => [scratchFolder()], /no notes/],
  ['a missing file', () => ['no-such.md'], /no-such.md.*does not exist/],
  ['an outline named as a project', () => [fileWith('a.datasphere', VAULT)], /a.datasphere/],
  ['an unknown option', () => ['a.md', '--intoo'], /--intoo/],
  ['a level past 10', () => ['a.md', '--level', '11'], /11/],
])('exits 2 and writes nothing, given %s', (_, args, message) => {
  const out = output();
  const { status, stdout, stderr } = datasphere('import', ...args(), '-o', out);
  expect([status, stdout, existsSync(out)]).toEqual([2, '', false]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

it('never writes over the outline that it reads', () => {
  const file = fileWith('vault.md', VAULT);
  expect(datasphere('import', file, '-o', file).status).toBe(2);
  expect(textOf(file)).toBe(VAULT);
});

it('passes no control character from a file to the terminal', () => {
  const map = { nodes: [{ id: 'node_1', name: '\u001b[2JNowhere', level: 14 }] };
  const file = fileWith(
    'a.datasphere',
    JSON.stringify({ format: 'datasphere-atlas', version: 1, map }),
  );
  const { stderr } = datasphere('import', file, '-o', output());
  expect(stderr).toContain('Nowhere');
  expect(stderr).not.toContain('\u001b');
});

it.runIf(process.platform === 'linux')('says that `open` needs a display', () => {
  const { status, stderr } = datasphere('open');
  expect(status).toBe(2);
  expect(stderr).toMatch(/no display.*datasphere --help/s);
});
