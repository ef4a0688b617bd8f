import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { MAX_FILE_BYTES } from '../../shared/base/limits';
import { fail, ok, type Result } from '../../shared/base/result';
import { decodeText } from '../../shared/document/text-file';
import type { Backup } from '../../shared/ipc/safekeeping';
import { writeWhole } from './disk';
import { causeOf } from './faults';
import { fingerprintOf } from './fingerprint';
import { Turns } from './turns';

const MAX_TOTAL_BYTES = 256 * 2 ** 20;
const HOUR = 3_600_000;
/** The last 20 saves, then the last of each of 12 hours, 14 days and 12 months that had one. */
const TIERS = [
  { span: 1, count: 20 },
  { span: HOUR, count: 12 },
  { span: 24 * HOUR, count: 14 },
  { span: 30 * 24 * HOUR, count: 12 },
];
const FILE_NAME = /^(\d+)-[0-9a-f]+\.datasphere\.gz$/;

function worthKeeping(newestFirst: Backup[]): Set<Backup> {
  const kept = new Set<Backup>();
  for (const { span, count } of TIERS) {
    const periods = new Set<number>();
    for (const backup of newestFirst) {
      const period = Math.floor(backup.time / span);
      if (periods.has(period) || periods.size === count) continue;
      periods.add(period);
      kept.add(backup);
    }
  }
  return kept;
}

async function backupsIn(folder: string): Promise<Backup[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => FILE_NAME.test(name))
    .map((id) => ({ id, time: parseInt(id) }))
    .sort((a, b) => b.time - a.time);
}

/** Earlier versions of every project, compressed, in a folder for each project's path. */
export class Backups {
  readonly #turns = new Turns();

  constructor(
    readonly root: string,
    readonly maxTotalBytes = MAX_TOTAL_BYTES,
  ) {}

  /** Newest first. */
  list(path: string): Promise<Backup[]> {
    return this.#turns.take(() => backupsIn(this.#folderOf(path)));
  }

  async read(path: string, id: string): Promise<Result<string>> {
    if (!FILE_NAME.test(id)) return fail('There is no such backup.');
    try {
      const packed = await readFile(join(this.#folderOf(path), id));
      return ok(decodeText(await promisify(gunzip)(packed, { maxOutputLength: MAX_FILE_BYTES })));
    } catch (error) {
      return fail(`This backup could not be read: ${causeOf(error)}.`);
    }
  }

  /** Adds a version, unless it is the newest already, and drops those past the bounds. */
  keep(path: string, bytes: Uint8Array, time = Date.now()): Promise<Result<void>> {
    return this.#turns.take(async () => {
      const folder = this.#folderOf(path);
      const ending = `-${fingerprintOf(bytes)}.datasphere.gz`;
      const [newest] = await backupsIn(folder);
      if (newest?.id.endsWith(ending)) return ok(undefined);
      try {
        await mkdir(folder, { recursive: true });
        // Later than the newest even if the clock was set back, so that it is never dropped first.
        const name = Math.max(Math.round(time), (newest?.time ?? 0) + 1) + ending;
        const written = await writeWhole(join(folder, name), await promisify(gzip)(bytes));
        if (written.ok) await this.#prune(folder, name);
        return written;
      } catch (error) {
        return fail(`No backup could be made: ${causeOf(error)}.`);
      }
    });
  }

  #folderOf(path: string): string {
    return join(this.root, fingerprintOf(path));
  }

  async #prune(changedFolder: string, justMade: string): Promise<void> {
    const own = await backupsIn(changedFolder);
    const kept = worthKeeping(own);
    for (const backup of own) if (!kept.has(backup)) await rm(join(changedFolder, backup.id));

    const all = [];
    for (const name of await readdir(this.root)) {
      for (const [age, { id, time }] of (await backupsIn(join(this.root, name))).entries()) {
        const path = join(this.root, name, id);
        const rank = id === justMade ? 0 : age === 0 ? 1 : 2;
        all.push({ path, time, rank, size: (await stat(path)).size });
      }
    }
    // Each project's newest backup goes last, so that one huge map cannot push out all the others.
    let total = 0;
    for (const { path, size, rank } of all.sort((a, b) => a.rank - b.rank || b.time - a.time)) {
      if (rank === 0 || total + size <= this.maxTotalBytes) total += size;
      else await rm(path);
    }
  }
}
