import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Recovery } from '../../../electron/host/recovery';
import { seededDice } from '../../../shared/dice/dice';
import { changesSince } from '../../../shared/document/changes';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { randomMap } from '../../support/random-map';
import { scratchFolder } from '../../support/scratch';
import { edited, mapWith, named } from '../../support/maps';

async function kept(base, project) {
  const recovery = new Recovery(join(scratchFolder(), 'recovery'));
  const id = randomUUID();
  const label = { title: 'Two\nlines', time: 5, file: { path: '/maps/a.datasphere' } };
  const changes = JSON.stringify(changesSince(base, project));
  await recovery.keep(id, label, changes, Buffer.from(serialiseProject(base)));
  return { recovery, id, path: join(recovery.folder, `${id}.recovery`) };
}

function sorted(text) {
  const file = JSON.parse(text);
  for (const list of Object.values(file.map)) list.sort?.((a, b) => (a.id < b.id ? -1 : 1));
  return file;
}

it.each([1, 2, 3, 4, 5])('gives back any project from any other (seed %i)', async (seed) => {
  const [base, project] = [seed, seed + 100].map((each) => projectOf(randomMap(each)));
  const { recovery, id } = await kept(base, project);
  expect(sorted((await recovery.read(id)).value.text)).toEqual(sorted(serialiseProject(project)));
});

it('needs only the element that changed', () => {
  const map = mapWith({ nodes: { Vault: ['Gate', 'Hall', 'Cell'] } });
  const { id } = named(map, 'Hall');
  const typed = edited(map, {
    label: '',
    apply: (draft) => void (draft.frames[id].notes = 'Half a'),
  });
  const { put, removed } = changesSince(projectOf(map), projectOf(typed));
  expect(put).toEqual([{ collection: 'frames', element: typed.frames[id] }]);
  expect(removed).toEqual([]);
});

it('lists work until a window holds it or it is discarded', async () => {
  const project = projectOf(randomMap(1));
  const { recovery, id } = await kept(project, project);
  expect(await recovery.list(new Set())).toEqual([
    { id, title: 'Two\nlines', time: 5, fileName: 'a.datasphere' },
  ]);
  expect(await recovery.list(new Set([id]))).toEqual([]);
  await recovery.discard(id);
  expect(await recovery.list(new Set())).toEqual([]);
});

it('answers a damaged file with work or a message, and still lists it', async () => {
  const [base, project] = [1, 2].map((seed) => projectOf(randomMap(seed, { nodes: 1 })));
  const { recovery, id, path } = await kept(base, project);
  const whole = readFileSync(path);
  const dice = seededDice('recovery');
  for (let round = 0; round < 60; round++) {
    const bytes = Buffer.from(round % 3 ? whole : whole.subarray(0, dice.die(whole.length) - 1));
    bytes[dice.die(round % 2 ? 80 : whole.length) - 1] = dice.die(256) - 1;
    writeFileSync(path, bytes);

    const read = await recovery.read(id);
    expect(read.ok ? read.value.text : read.reason).toMatch(/"format"|could not be recovered/);
    expect(await recovery.list(new Set())).toHaveLength(1);
  }
});
