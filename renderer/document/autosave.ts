import { changesSince } from '../../shared/document/changes';
import type { Project } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import { keepUnsaved, setRecoveryBase } from '../../shared/ipc/safekeeping';
import { titleOf } from '../../shared/model/map';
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

  rebase(project: Project, text = serialiseProject(project)): void {
    this.#base = project;
    void invoke(setRecoveryBase, text);
  }

  changed(dirty: boolean): void {
    this.#dirty = dirty;
    this.#timer ??= setTimeout(() => void this.flush(this.#dirty), DELAY_MS);
  }

  async flush(dirty: boolean): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#stopped) return;
    const kept = await invoke(keepUnsaved, dirty ? this.#unsaved() : undefined);
    if (!kept.ok && !this.#failing) {
      session.notify(`Unsaved work is not safe from a crash. Save soon. ${kept.reason}`, {
        tone: 'error',
      });
    }
    this.#failing = !kept.ok;
  }

  /** The window is closing, and what the GM discarded must not be written again. */
  stop(): void {
    this.#stopped = true;
  }

  #unsaved(): { title: string; changes: string } {
    const { project } = session;
    let changes = changesSince(this.#base, project);
    if (changes.put.length + changes.removed.length > MAX_CHANGES) {
      this.rebase(project);
      changes = changesSince(project, project);
    }
    return { title: titleOf(project.map), changes: JSON.stringify(changes) };
  }
}

export const autosave = new Autosave();
