import { randomUUID } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fingerprintOf } from '../../../electron/host/fingerprint';
import { Recovery } from '../../../electron/host/recovery';
import { changesSince } from '../../../shared/document/changes';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { emptyMap } from '../../../shared/model/map';
import { fileWith, scratchFolder } from '../../support/scratch';

/** Unsaved work from `keptAt`, a save announced at 100, and this text on the disk. */
async function killed(keptAt, onDisk) {
  const [recovery, id] = [new Recovery(scratchFolder()), randomUUID()];
  const path = fileWith('p.datasphere', 'old');
  const project = projectOf(emptyMap());
  const label = { title: 'T', time: keptAt, file: { path, fingerprint: fingerprintOf('old') } };
  await recovery.keep(
    id,
    label,
    JSON.stringify(changesSince(project, project)),
    Buffer.from(serialiseProject(project)),
  );
  await recovery.announceSave(id, { path, fingerprint: fingerprintOf('saved'), time: 100 });
  writeFileSync(path, onDisk);
  const offered = await recovery.list(new Set());
  return {
    recovery,
    offered,
    expected: offered[0] && (await recovery.read(id)).value.file.fingerprint,
  };
}

describe('after a kill during a save', () => {
  it('nothing is offered or left where the save was finished', async () => {
    const { offered, recovery } = await killed(50, 'saved');
    expect([offered, readdirSync(recovery.folder)]).toEqual([[], []]);
  });

  it('later work is offered, and the saved file is known as ours', async () => {
    expect((await killed(150, 'saved')).expected).toBe(fingerprintOf('saved'));
  });

  it.each(['old', 'another program’s'])(
    'the work is offered against the old file where the disk holds %s',
    async (text) => {
      expect((await killed(50, text)).expected).toBe(fingerprintOf('old'));
    },
  );
});
