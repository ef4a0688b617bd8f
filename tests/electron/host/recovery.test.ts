import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Recovery } from '../../../electron/host/recovery';
import { seededDice } from '../../../shared/dice/dice';
import { changesSince } from '../../../shared/document/changes';
import { showPicturesIn } from '../../../shared/edits/pictures';
import { parseProject } from '../../../shared/file/parse-project';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { allLinks } from '../../../shared/model/wiki-links';
import { prepared } from '../../support/pictures';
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

it('keeps pictures beside the work until the window is done with them', async () => {
  const [base, added] = [mapWith({ nodes: { Vault: ['Gate'] } }), await prepared(1)];
  const project = projectOf(edited(base, showPicturesIn(named(base, 'Gate').id, [added])));
  const { recovery, id, path } = await kept(projectOf(base), project);
  await recovery.keepPicture(id, added.id, added.picture);
  await recovery.sweep();
  expect(readFileSync(path, 'utf8')).not.toContain(added.picture.data);
  expect((await recovery.read(id)).value.text).toBe(serialiseProject(project));

  await recovery.clear(id);
  expect(readdirSync(recovery.folder)).toEqual([`${id}.pictures`]);
  await recovery.sweep();
  expect(readdirSync(recovery.folder)).toEqual([]);
});

it.each([
  ['format 1', {}, 'North'],
  ['this format', { version: 2 }, 'South'],
])('reads a link in changes of %s as it was meant then', async (_when, version, node) => {
  const map = mapWith({ nodes: { North: ['Hall'], South: ['Gate', 'Hall'] } });
  const gate = named(map, 'Gate');
  const { recovery, id } = await kept(projectOf(map), projectOf(map));
  const put = [{ collection: 'frames', element: { ...gate, notes: '[[Hall]]' } }];
  const changes = JSON.stringify({ ...version, header: { lastId: map.lastId }, put, removed: [] });
  const base = serialiseProject(projectOf(map)).replace('"version": 2', '"version": 1');
  await recovery.keep(id, { title: '', time: 5 }, changes, Buffer.from(base));

  const back = parseProject((await recovery.read(id)).value.text).value.project.map;
  expect(allLinks(back).map((link) => back.frames[link.id].node)).toEqual([named(map, node).id]);
});
