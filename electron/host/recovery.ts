import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { fail, ok, type Result } from '../../shared/base/result';
import { changesSchema, withChanges } from '../../shared/document/changes';
import { parseJson } from '../../shared/file/json';
import { parseProject } from '../../shared/file/parse-project';
import { serialiseProject } from '../../shared/file/serialise-project';
import type { Recoverable } from '../../shared/ipc/safekeeping';
import { readBytes, readText, writeWhole } from './disk';
import { causeOf } from './faults';
import { fingerprintOf } from './fingerprint';
import type { KnownFile } from './project-file';

const EXTENSION = '.recovery';

const labelSchema = z.object({
  title: z.string(),
  time: z.number(),
  file: z.object({ path: z.string(), fingerprint: z.string().optional() }).optional(),
});
type Label = z.output<typeof labelSchema>;

const SAVE_EXTENSION = '.saving';
const announcedSchema = z.object({ path: z.string(), fingerprint: z.string(), time: z.number() });
/** What is about to be written to a project's file, and when the window sent it. */
export type AnnouncedSave = z.output<typeof announcedSchema>;

/**
 * Unsaved work, a file for each window: a line that labels it, a line of changes, and then the
 * project that they are counted from. So a window need send only the changes.
 */
export class Recovery {
  constructor(readonly folder: string) {}

  async keep(id: string, label: Label, changes: string, base: Uint8Array): Promise<Result<void>> {
    // If this fails so does the write, which says why.
    await mkdir(this.folder, { recursive: true }).catch(() => undefined);
    const head = Buffer.from(`${JSON.stringify(label)}\n${changes}\n`);
    return writeWhole(this.#pathOf(id), Buffer.concat([head, base]));
  }

  /** A failure here must not stop the save. */
  async announceSave(id: string, save: AnnouncedSave): Promise<void> {
    await writeWhole(this.#pathOf(id, SAVE_EXTENSION), JSON.stringify(save));
  }

  async discard(id: string): Promise<void> {
    for (const extension of [EXTENSION, SAVE_EXTENSION])
      await rm(this.#pathOf(id, extension), { force: true }).catch(() => undefined);
  }

  /** Newest first. A file that cannot be read is listed too, so that the GM learns of it. */
  async list(except: ReadonlySet<string>): Promise<Recoverable[]> {
    const found: Recoverable[] = [];
    for (const name of await readdir(this.folder).catch(() => [])) {
      const id = basename(name, EXTENSION);
      if (!name.endsWith(EXTENSION) || !z.uuid().safeParse(id).success || except.has(id)) continue;
      const { title, time, file } = await this.#open(id).then(
        ({ label }) => label,
        (): Label => ({ title: 'Damaged recovery file', time: 0 }),
      );
      // All that it holds was saved, and the app died before it could be removed.
      if (time > 0 && time <= ((await this.#finishedSave(id))?.time ?? 0)) await this.discard(id);
      else found.push({ id, title, time, fileName: file && basename(file.path) });
    }
    return found.sort((a, b) => b.time - a.time);
  }

  /** The work as a project's text, and the file that it was meant for. */
  async read(id: string): Promise<Result<{ title: string; text: string; file?: KnownFile }>> {
    const refuse = `The work in “${this.#pathOf(id)}” could not be recovered.`;
    try {
      const { label, changes, base } = await this.#open(id);
      const loaded = parseProject(base.toString());
      if (!loaded.ok) return fail(`${refuse} ${loaded.reason}`);
      const parsed = changesSchema.parse(JSON.parse(changes.toString()));
      const file = (await this.#finishedSave(id)) ?? label.file;
      return ok({
        ...label,
        file,
        text: serialiseProject(withChanges(loaded.value.project, parsed)),
      });
    } catch (error) {
      const damaged = error instanceof SyntaxError || error instanceof z.ZodError;
      return fail(`${refuse} The cause: ${damaged ? 'it is damaged' : causeOf(error)}.`);
    }
  }

  /** Removes what a crash left of a write. Call it before any window is writing. */
  async sweep(): Promise<void> {
    for (const name of await readdir(this.folder).catch(() => [])) {
      if ([EXTENSION, SAVE_EXTENSION].some((extension) => name.includes(`${extension}.tmp-`)))
        await rm(join(this.folder, name)).catch(() => undefined);
    }
  }

  #pathOf(id: string, extension = EXTENSION): string {
    return join(this.folder, id + extension);
  }

  /** The window's last save, if that is what the file now holds. */
  async #finishedSave(id: string): Promise<AnnouncedSave | undefined> {
    const text = await readText(this.#pathOf(id, SAVE_EXTENSION));
    const json = text.ok ? parseJson(text.value) : text;
    const save = json.ok ? announcedSchema.safeParse(json.value).data : undefined;
    const bytes = save && (await readBytes(save.path));
    return bytes?.ok && fingerprintOf(bytes.value) === save?.fingerprint ? save : undefined;
  }

  async #open(id: string): Promise<{ label: Label; changes: Buffer; base: Buffer }> {
    const bytes = await readFile(this.#pathOf(id));
    const first = bytes.indexOf('\n');
    const second = bytes.indexOf('\n', first + 1);
    return {
      label: labelSchema.parse(JSON.parse(bytes.toString('utf8', 0, first))),
      changes: bytes.subarray(first, second),
      base: bytes.subarray(second + 1),
    };
  }
}
