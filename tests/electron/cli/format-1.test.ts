import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Recovery } from '../../../electron/host/recovery';
import { parseProject } from '../../../shared/file/parse-project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { replay } from '../../../shared/play/replay';
import { datasphere } from '../../support/cli';

// These are never rewritten: they stand for what users have on their disks, and for what their
// scripts read.
const FOLDER = 'tests/fixtures/format-1';
const SHOWN = 'tests/electron/cli/shown-in-format-1';
const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const projects = readdirSync(FOLDER).filter((name) => name.endsWith('.datasphere'));

describe.each(projects)('%s, saved in format 1', (name) => {
  it('opens whole, with every field of the map and of play', () => {
    const { project, repairs } = parseProject(read(name)).value;
    const { map, play } = JSON.parse(read(name));
    expect(repairs).toEqual([]);
    expect(JSON.parse(serialiseProject(project))).toMatchObject({ map, ...(play && { play }) });
    expect(replay(project.map, project.play).events).toBe(play?.log?.length ?? 0);
  });

  it('gives show --json every field and value that it gave then', () => {
    const { stdout } = datasphere('show', `${FOLDER}/${name}`, '--json');
    const then = JSON.parse(
      readFileSync(`${SHOWN}/${name.replace('.datasphere', '.json')}`, 'utf8'),
    );
    expect(JSON.parse(stdout)).toMatchObject(then);
  });
});

it('recovers the unsaved work that format 1 left behind', async () => {
  const recovery = new Recovery(FOLDER);
  const [{ id, title }] = await recovery.list(new Set());
  const { project, repairs } = parseProject((await recovery.read(id)).value.text).value;
  const [, changes, ...base] = read(`${id}.recovery`).split('\n');
  expect([title, repairs]).toEqual(['Lab', []]);
  expect(JSON.parse(serialiseProject(project)).map).toMatchObject(JSON.parse(base.join('\n')).map);
  expect(project.play).toMatchObject(JSON.parse(changes).play);
});
