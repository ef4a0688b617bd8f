import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { fail, ok, type Result } from '../../shared/base/result';
import { changesSchema, withChanges } from '../../shared/document/changes';
import { parseJson } from '../../shared/file/json';
import { migrate } from '../../shared/file/migrations';
import { parseProject } from '../../shared/file/parse-project';
import { FORMAT_VERSION } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import type { Recoverable } from '../../shared/ipc/safekeeping';
import { pictureSchema, type Picture, type Pictures } from '../../shared/model/pictures';
import { readBytes, readText, writeWhole } from './disk';
import { causeOf } from './faults';
import { fingerprintOf } from './fingerprint';
import type { KnownFile } from './project-file';

const EXTENSION = '.recovery';
const PICTURES_EXTENSION = '.pictures';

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

async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const text = await readText(path);
  const json = text.ok ? parseJson(text.value) : text;
  return json.ok ? schema.safeParse(json.value).data : undefined;
}

/**
 * Unsaved work, a file for each window: a line that labels it, a line of changes, and then the
 * project that they are counted from. So a window need send only the changes. Its pictures are in a
 * folder beside that, where each is written once.
 */
export class Recovery {
  constructor(readonly folder: string) {}

  async keep(id: string, label: Label, changes: string, base: Uint8Array): Promise<Result<void>> {
    // If this fails so does the write, which says why.
    await mkdir(this.folder, { recursive: true }).catch(() => undefined);
    const head = Buffer.from(`${JSON.stringify(label)}\n${changes}\n`);
    return writeWhole(this.#pathOf(id), Buffer.concat([head, base]));
  }

  async keepPicture(id: string, pictureId: string, picture: Picture): Promise<Result<void>> {
    const folder = this.#pathOf(id, PICTURES_EXTENSION);
    await mkdir(folder, { recursive: true }).catch(() => undefined);
    return writeWhole(join(folder, pictureId), JSON.stringify(picture));
  }

  /** A failure here must not stop the save. */
  async announceSave(id: string, save: AnnouncedSave): Promise<void> {
    await writeWhole(this.#pathOf(id, SAVE_EXTENSION), JSON.stringify(save));
  }

  /** Nothing is unsaved. The pictures stay for the window's next edit. */
  async clear(id: string): Promise<void> {
    for (const extension of [EXTENSION, SAVE_EXTENSION])
      await rm(this.#pathOf(id, extension), { force: true }).catch(() => undefined);
  }

  async discard(id: string): Promise<void> {
    await this.clear(id);
    const pictures = this.#pathOf(id, PICTURES_EXTENSION);
    await rm(pictures, { recursive: true, force: true }).catch(() => undefined);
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
      const parsed = changesSchema.parse(JSON.parse(changes.toString()));
      // The changes mean what they meant in their own format, so they go in before it is left.
      const loaded = parseProject(base.toString(), parsed.version);
      if (!loaded.ok) return fail(`${refuse} ${loaded.reason}`);
      const { map, play } = withChanges(loaded.value.project, parsed);
      const whole = { ...map, pictures: { ...map.pictures, ...(await this.#picturesOf(id)) } };
      const text = serialiseProject({ map: migrate(whole, parsed.version, FORMAT_VERSION), play });
      return ok({ ...label, file: (await this.#finishedSave(id)) ?? label.file, text });
    } catch (error) {
      const damaged = error instanceof SyntaxError || error instanceof z.ZodError;
      return fail(`${refuse} The cause: ${damaged ? 'it is damaged' : causeOf(error)}.`);
    }
  }

  /** Removes what a crash left of a write, or of a window with nothing unsaved. Call it before any window is writing. */
  async sweep(): Promise<void> {
    const names: string[] = await readdir(this.folder).catch(() => []);
    for (const name of names) {
      const id = basename(name, PICTURES_EXTENSION);
      if (id !== name && !names.includes(id + EXTENSION)) await this.discard(id);
      if ([EXTENSION, SAVE_EXTENSION].some((extension) => name.includes(`${extension}.tmp-`)))
        await rm(join(this.folder, name)).catch(() => undefined);
    }
  }

  #pathOf(id: string, extension = EXTENSION): string {
    return join(this.folder, id + extension);
  }

  /** One that is damaged is left out, and the checks say where it is missed. */
  async #picturesOf(id: string): Promise<Pictures> {
    const folder = this.#pathOf(id, PICTURES_EXTENSION);
    const pictures: Pictures = {};
    for (const name of await readdir(folder).catch(() => [])) {
      const picture = await readJson(join(folder, name), pictureSchema);
      if (picture) pictures[name] = picture;
    }
    return pictures;
  }

  /** The window's last save, if that is what the file now holds. */
  async #finishedSave(id: string): Promise<AnnouncedSave | undefined> {
    const save = await readJson(this.#pathOf(id, SAVE_EXTENSION), announcedSchema);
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
