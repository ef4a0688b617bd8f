import { randomBytes } from 'node:crypto';
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Backups } from '../../../electron/host/backups';
import { ProjectFile } from '../../../electron/host/project-file';
import { MAX_FILE_BYTES } from '../../../shared/base/limits';
import { scratchFolder } from '../../support/scratch';

async function saved(text, backups = new Backups(scratchFolder())) {
  const path = join(scratchFolder(), 'map.datasphere');
  const file = new ProjectFile({ path }, backups);
  expect(await file.save(text)).toEqual({ ok: true, value: 'saved' });
  return { path, file, backups, onDisk: () => readFileSync(path, 'utf8') };
}

async function textsOf(backups, path) {
  const list = await backups.list(path);
  return Promise.all(list.map(async ({ id }) => (await backups.read(path, id)).value));
}

describe('a project’s file', () => {
  it('notices a change that keeps both size and date, and backs it up when told to overwrite', async () => {
    const { path, file, backups, onDisk } = await saved('mine');
    const { atime, mtime } = statSync(path);
    writeFileSync(path, 'ours');
    utimesSync(path, atime, mtime);

    expect((await file.save('mine 2')).value).toBe('changed-on-disk');
    expect(onDisk()).toBe('ours');
    await file.save('mine 2', { overwrite: true });
    expect(onDisk()).toBe('mine 2');
    expect(await textsOf(backups, path)).toEqual(['mine 2', 'ours', 'mine']);
  });

  it('does not mind being touched, and is made again if deleted', async () => {
    const { path, file, onDisk } = await saved('mine');
    writeFileSync(path, 'mine');
    expect(await file.state()).toBe('same');
    rmSync(path);
    expect(await file.state()).toBe('missing');
    await file.save('again');
    expect(onDisk()).toBe('again');
  });

  it('writes overlapping saves in order', async () => {
    const { file, onDisk } = await saved('first');
    const outcomes = await Promise.all([file.save('long '.repeat(500_000)), file.save('last')]);
    expect(outcomes.map(({ value }) => value)).toEqual(['saved', 'saved']);
    expect(onDisk()).toBe('last');
  });

  it('refuses to write what it could not open again', async () => {
    const { file, onDisk } = await saved('small');
    expect((await file.save('x'.repeat(MAX_FILE_BYTES + 1))).reason).toMatch(/64 MB/);
    expect(onDisk()).toBe('small');
  });

  it('is saved even where no backup can be made', async () => {
    const blocked = join(scratchFolder(), 'a-file');
    writeFileSync(blocked, '');
    expect((await saved('mine', new Backups(blocked))).onDisk()).toBe('mine');
  });
});

describe('backups', () => {
  const DAY = 86_400_000;

  it('keep the last twenty saves, and last week’s through a busy evening', async () => {
    const backups = new Backups(scratchFolder());
    await backups.keep('map', Buffer.from('last week'), 93 * DAY);
    for (let save = 1; save <= 30; save++) {
      await backups.keep('map', Buffer.from(`save ${save}`), 100 * DAY + save * 1000);
    }
    const lastTwenty = Array.from({ length: 20 }, (_, age) => `save ${30 - age}`);
    expect(await textsOf(backups, 'map')).toEqual([...lastTwenty, 'last week']);
  });

  it('stay within their bound, giving up a map’s only backup last', async () => {
    const backups = new Backups(scratchFolder(), 35_000);
    await backups.keep('quiet', randomBytes(10_000), 1);
    for (let time = 2; time <= 6; time++) await backups.keep('busy', randomBytes(10_000), time);
    expect((await backups.list('busy')).map(({ time }) => time)).toEqual([6, 5]);
    expect(await backups.list('quiet')).toHaveLength(1);
  });

  it('read nothing outside their own folder', async () => {
    const { path, backups } = await saved('mine');
    const [{ id }] = await backups.list(path);
    expect((await backups.read(path, `./${id}`)).reason).toBe('There is no such backup.');
  });
});
