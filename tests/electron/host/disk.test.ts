import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readText, writeWhole } from '../../../electron/host/disk';
import { causeOf } from '../../../electron/host/faults';
import { safeFileName } from '../../../electron/host/file-name';
import { MAX_FILE_BYTES } from '../../../shared/base/limits';
import { fileWith, scratchFolder } from '../../support/scratch';

describe('reading', () => {
  const text = '# Żółć 門';
  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('gives the same text from %s', async (_, bytes) => {
    expect(await readText(fileWith('map.md', bytes))).toEqual({ ok: true, value: text });
  });

  it('refuses a file one byte past the limit', async () => {
    const path = fileWith('map.md', '');
    fs.truncateSync(path, MAX_FILE_BYTES + 1);
    expect((await readText(path)).reason).toBe(
      '“map.md” could not be read: it is larger than the limit of 64 MB.',
    );
  });

  it('names a missing file and a folder', async () => {
    expect((await readText(join(scratchFolder(), 'gone.md'))).reason).toMatch(/gone.md.*not exist/);
    expect((await readText(scratchFolder())).reason).toMatch(/it is a folder/);
  });
});

describe('writing', () => {
  it('leaves a read-only file alone', async () => {
    const path = fileWith('map.md', 'old');
    fs.chmodSync(path, 0o444);
    expect((await writeWhole(path, 'new')).reason).toMatch(/map.md.*read-only/);
    expect(fs.readFileSync(path, 'utf8')).toBe('old');
  });

  it('does not make a folder that has gone', async () => {
    const folder = join(scratchFolder(), 'unplugged');
    expect((await writeWhole(join(folder, 'map'), 'new')).reason).toMatch(/folder, does not exist/);
    expect(fs.existsSync(folder)).toBe(false);
  });

  it.skipIf(process.platform === 'win32')('writes through a link and keeps the mode', async () => {
    const path = fileWith('map.md', 'old');
    fs.chmodSync(path, 0o640);
    fs.symlinkSync(path, `${path}.link`);
    await writeWhole(`${path}.link`, 'new');
    expect(fs.readFileSync(path, 'utf8')).toBe('new');
    expect(fs.statSync(path).mode & 0o777).toBe(0o640);
  });

  it.each([
    ['ENOSPC', /disk is full/],
    ['EROFS', /read-only/],
    ['EBUSY', /locked by another program/],
  ])('explains %s', (code, words) => {
    expect(causeOf(Object.assign(new Error('raw'), { code }))).toMatch(words);
  });
});

it.each([
  ['The Vault: part 2?', 'The Vault part 2'],
  ['../x', 'x'],
  ['..\\..\\x', 'x'],
  ['CON', 'Untitled adventure'],
  ['nul.txt', 'Untitled adventure'],
  ['  ', 'Untitled adventure'],
  ['__proto__', '__proto__'],
  ['門'.repeat(300), '門'.repeat(50)],
])('makes a harmless file name of %s', (title, name) => {
  expect(safeFileName(title)).toBe(name);
});
