import { existsSync, unwatchFile, watchFile } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { MAX_FILE_BYTES } from '../../shared/base/limits';
import { fail, ok, type Result } from '../../shared/base/result';
import { TOO_LARGE } from '../../shared/document/text-file';
import type { DiskState } from '../../shared/ipc/document';
import type { Backups } from './backups';
import { readBytes, writeWhole } from './disk';
import { fingerprintOf } from './fingerprint';
import { keepOlderFormat, type OlderCopy } from './older-format';
import { Turns } from './turns';

/** A file as it was when last read or written. */
export interface KnownFile {
  path: string;
  fingerprint?: string;
}

interface SaveOptions {
  /** Saves even over what another program has changed. */
  overwrite?: boolean;
  /** Hears of the lasting copy, where the file was in an older format. */
  onCopy?: (copy: OlderCopy) => void;
}

/** A project's file. Content, not dates, tells whether another program has changed it. */
export class ProjectFile {
  readonly #backups: Backups;
  readonly #turns = new Turns();
  known: KnownFile;

  constructor(known: KnownFile, backups: Backups) {
    this.known = known;
    this.#backups = backups;
  }

  get name(): string {
    return basename(this.known.path);
  }

  state(): Promise<DiskState> {
    return this.#turns.take(async () => (await this.#look()).state);
  }

  /** Polls, which also works on network drives and across renames. Returns the way to stop. */
  watch(report: (state: DiskState) => void): () => void {
    const { path } = this.known;
    const listener = (): void => void this.state().then(report);
    watchFile(path, { interval: 1000, persistent: false }, listener);
    return () => unwatchFile(path, listener);
  }

  /** Both the version that is replaced and the new one go into the backups. */
  save(
    text: string,
    { overwrite, onCopy }: SaveOptions = {},
  ): Promise<Result<'saved' | 'changed-on-disk'>> {
    return this.#turns.take(async () => {
      const { path } = this.known;
      const bytes = Buffer.from(text);
      // It could not be opened again.
      if (bytes.length > MAX_FILE_BYTES) return fail(`“${this.name}” was not saved: ${TOO_LARGE}.`);

      const { state, current } = await this.#look();
      if (state === 'changed' && !overwrite) return ok('changed-on-disk');
      const copy = await keepOlderFormat(path);
      if (!copy.ok) return copy;
      if (copy.value) onCopy?.(copy.value);
      const stats = await stat(path).catch(() => undefined);
      const written = await writeWhole(path, bytes);
      if (!written.ok) return written;
      this.known = { path, fingerprint: fingerprintOf(bytes) };

      // A backup that fails must not turn a good save into a failed one.
      if (current) await this.#backups.keep(path, current, stats?.mtimeMs);
      await this.#backups.keep(path, bytes);
      return ok('saved');
    });
  }

  async #look(): Promise<{ state: DiskState; current?: Buffer }> {
    const read = await readBytes(this.known.path);
    if (!read.ok) return { state: existsSync(this.known.path) ? 'changed' : 'missing' };
    const same = fingerprintOf(read.value) === this.known.fingerprint;
    return { state: same ? 'same' : 'changed', current: read.value };
  }
}
