import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { bundle } from '../../../scripts/lib/bundle';
import { seededDice } from '../../../shared/dice/dice';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { mapWith } from '../../support/maps';
import { scratchFolder } from '../../support/scratch';

const sources = scratchFolder();
const versions = ['Old', 'Newer'].map((word) => {
  const frames = Array.from(
    { length: 500 },
    (_, index) => `${word} ${index} ${'text '.repeat(200)}`,
  );
  const text = serialiseProject(projectOf(mapWith({ nodes: { Vault: frames } })));
  writeFileSync(join(sources, word), text);
  return { path: join(sources, word), text };
});
const [old, newer] = versions;

let writer;
beforeAll(async () => {
  writer = fileURLToPath(await bundle(resolve('tests/electron/host/writer.ts')));
});

function savedOnce() {
  const folder = scratchFolder();
  const target = join(folder, 'vault.datasphere');
  writeFileSync(target, old.text);
  return { folder, target };
}

it('leaves a whole version when the writer is killed at a random moment, 200 times', async () => {
  const found = [];
  let cutShort = 0;
  async function killRepeatedly(seed) {
    const dice = seededDice(seed);
    const { folder, target } = savedOnce();
    for (let round = 0; round < 100; round++) {
      const child = spawn(process.execPath, [writer, target, newer.path, old.path]);
      await once(child.stdout, 'data');
      await setTimeout(dice.die(25));
      child.kill('SIGKILL');
      await once(child, 'exit');
      const text = readFileSync(target, 'utf8');
      found.push(versions.findIndex((version) => version.text === text));
    }
    cutShort += readdirSync(folder).length - 1;
  }
  await Promise.all(['first', 'second'].map(killRepeatedly));

  expect(found).toHaveLength(200);
  expect(new Set(found)).toEqual(new Set([0, 1]));
  // A temporary file left behind shows that kills did land in the middle of writes.
  expect(cutShort).toBeGreaterThan(0);
});

it.skipIf(process.platform === 'win32')('keeps the old file when the disk takes only half', () => {
  const { folder, target } = savedOnce();
  const limited = ['-c', 'ulimit -f 256; exec "$@"', 'sh', process.execPath];
  const { stdout } = spawnSync('sh', [...limited, writer, target, newer.path], { timeout: 20_000 });

  expect(String(stdout)).toContain('“vault.datasphere” could not be written: the disk');
  expect(readFileSync(target, 'utf8') === old.text).toBe(true);
  expect(readdirSync(folder)).toEqual(['vault.datasphere']);
});
