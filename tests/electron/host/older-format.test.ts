import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { Backups } from '../../../electron/host/backups';
import { olderCopyToCome } from '../../../electron/host/older-format';
import { ProjectFile } from '../../../electron/host/project-file';
import { parseProject } from '../../../shared/file/parse-project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { datasphere } from '../../support/cli';
import { fileWith, scratchFolder } from '../../support/scratch';

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, writeFile: vi.fn(real.writeFile) };
});

const OLD = readFileSync('tests/fixtures/format-1/sample.datasphere', 'utf8');
const NEW = serialiseProject(parseProject(OLD).value.project);

const beside = (path, name) => join(dirname(path), name);
const filesBy = (path) => readdirSync(dirname(path)).sort();

async function saveOver(path) {
  const told = [];
  const file = new ProjectFile({ path }, new Backups(scratchFolder()));
  const onCopy = (copy) => told.push(basename(copy.path));
  return { ...(await file.save(NEW, { overwrite: true, onCopy })), told };
}

describe('saving over a file in format 1', () => {
  const { map, ...rest } = JSON.parse(OLD);

  it.each([
    ['as it was saved', Buffer.from(OLD)],
    ['in UTF-16', Buffer.from(`\uFEFF${OLD}`, 'utf16le')],
    ['with its version last', Buffer.from(JSON.stringify({ map, ...rest }))],
    ['cut short', Buffer.from(OLD.slice(0, 900))],
  ])('keeps its very bytes, once: %s', async (_, bytes) => {
    const path = fileWith('Spring.datasphere', bytes);
    expect((await saveOver(path)).told).toEqual(['Spring (format 1).datasphere']);
    expect((await saveOver(path)).told).toEqual([]);
    expect(filesBy(path)).toEqual(['Spring (format 1).datasphere', 'Spring.datasphere']);
    expect(readFileSync(beside(path, filesBy(path)[0])).equals(bytes)).toBe(true);
    expect(readFileSync(path, 'utf8')).toBe(NEW);
  });

  it('replaces nothing else, and makes no second copy of the same bytes', async () => {
    const path = fileWith('a.datasphere', OLD);
    writeFileSync(beside(path, 'a (format 1).datasphere'), 'another');
    mkdirSync(beside(path, 'a (format 1) 2.datasphere'));
    for (let round = 0; round < 2; round++) {
      writeFileSync(path, OLD);
      expect((await olderCopyToCome(path)).path).toBe(beside(path, 'a (format 1) 3.datasphere'));
      expect((await saveOver(path)).told).toEqual(['a (format 1) 3.datasphere']);
    }
    expect(readFileSync(beside(path, 'a (format 1).datasphere'), 'utf8')).toBe('another');
    expect(filesBy(path)).toHaveLength(4);
  });

  it('finds a name for the copy of a file whose own is as long as can be', async () => {
    const path = fileWith(`${'門'.repeat(80)}.datasphere`, OLD);
    const { told } = await saveOver(path);
    expect(readFileSync(beside(path, told[0]), 'utf8')).toBe(OLD);
  });

  it('fails, and changes nothing, when the disk fills during the copy', async () => {
    const path = fileWith('a.datasphere', OLD);
    writeFile.mockImplementationOnce(async (copy) => {
      writeFileSync(copy, OLD.slice(0, 50));
      throw Object.assign(new Error(), { code: 'ENOSPC' });
    });
    expect((await saveOver(path)).reason).toMatch(/is in format 1, and the copy .* disk is full/);
    expect([filesBy(path), readFileSync(path, 'utf8')]).toEqual([['a.datasphere'], OLD]);
  });

  it('leaves no copy of a file that cannot be saved over', async () => {
    const path = fileWith('a.datasphere', OLD);
    chmodSync(path, 0o444);
    expect((await saveOver(path)).reason).toContain('read-only');
    expect(filesBy(path)).toEqual(['a.datasphere']);
  });

  it('keeps it from the command line too, where it outlasts the numbered copies', () => {
    const path = fileWith('a.datasphere', OLD);
    const told = [...'abcdef'].map((seed) =>
      datasphere('generate', '--seed', seed, '-o', path).stderr.includes('a (format 1).datasphere'),
    );
    expect(told).toEqual([true, false, false, false, false, false]);
    expect(readFileSync(beside(path, 'a (format 1).datasphere'), 'utf8')).toBe(OLD);
  });
});
