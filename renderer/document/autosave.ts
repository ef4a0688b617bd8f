import type { Result } from '../../shared/base/result';
import { changesSince } from '../../shared/document/changes';
import type { Project } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import { keepPicture, keepUnsaved, setRecoveryBase } from '../../shared/ipc/safekeeping';
import { titleOf, withoutPictures } from '../../shared/model/map';
import { invoke } from '../platform/bridge';
import { session } from '../session/session.svelte';

/** Counted from the first change, not the last, so that steady typing is kept too. */
const DELAY_MS = 400;
/** Past this many changed elements, sending the whole project once is cheaper. */
const MAX_CHANGES = 2000;

/** Keeps unsaved work on disk. It sends only what changed, so typing on a huge map stays quick. */
class Autosave {
  #base: Project = session.project;
  #dirty = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failing = false;
  #stopped = false;
  readonly #sentPictures = new Set<string>();

  /** `text` reads as exactly this project. */
  begin(project: Project, text?: string): void {
    const hasPictures = Object.keys(project.map.pictures).length > 0;
    this.#rebase(project, hasPictures ? undefined : text);
    this.#sentPictures.clear();
    // Now, so that the first key press does not pay for them.
    void this.#keepPictures();
  }

  changed(dirty: boolean): void {
    this.#dirty = dirty;
    this.#timer ??= setTimeout(() => void this.flush(this.#dirty), DELAY_MS);
  }

  async flush(dirty: boolean): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#stopped) return;
    const results = await Promise.all([
      this.#keepPictures(),
      invoke(keepUnsaved, dirty ? this.#unsaved() : undefined),
    ]);
    const failure = results.flat().find((result) => !result.ok);
    if (failure && !this.#failing) {
      session.notify(`Unsaved work is not safe from a crash. Save soon. ${failure.reason}`, {
        tone: 'error',
      });
    }
    this.#failing = failure !== undefined;
  }

  /** The window is closing, and what the GM discarded must not be written again. */
  stop(): void {
    this.#stopped = true;
  }

  #rebase(project: Project, text?: string): void {
    this.#base = project;
    const { map, play } = project;
    void invoke(setRecoveryBase, text ?? serialiseProject({ map: withoutPictures(map), play }));
  }

  /** Main writes in the order that it is asked, so a picture is kept before any text that shows it. */
  #keepPictures(): Promise<Result<void>[]> {
    const unsent = Object.entries(session.map.pictures).filter(
      ([id]) => !this.#sentPictures.has(id),
    );
    return Promise.all(
      unsent.map(async ([id, picture]) => {
        this.#sentPictures.add(id);
        const kept = await invoke(keepPicture, { id, picture });
        if (!kept.ok) this.#sentPictures.delete(id);
        return kept;
      }),
    );
  }

  #unsaved(): { title: string; changes: string } {
    const { project } = session;
    let changes = changesSince(this.#base, project);
    if (changes.put.length + changes.removed.length > MAX_CHANGES) {
      this.#rebase(project);
      changes = changesSince(project, project);
    }
    return { title: titleOf(project.map), changes: JSON.stringify(changes) };
  }
}

export const autosave = new Autosave();
