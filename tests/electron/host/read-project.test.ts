import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeWhole } from '../../../electron/host/disk';
import { readProject } from '../../../electron/host/read-project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { scratchFolder } from '../../support/scratch';

const maps = ['tests/fixtures', 'assets/samples']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => /\.(datasphere|md|json|canvas|trizbort|tsv)$/.test(path));

it.each(maps)('%s is the same after opening, saving and opening again', async (path) => {
  const opened = await readProject(path);
  expect(opened.reason).toBeUndefined();
  const saved = join(scratchFolder(), 'saved.datasphere');
  await writeWhole(saved, serialiseProject(opened.value.project));

  const reopened = (await readProject(saved)).value;
  expect(reopened.repairs).toEqual([]);
  expect(reopened.project).toEqual(opened.value.project);
});
