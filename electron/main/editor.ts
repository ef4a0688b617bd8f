import type { BrowserWindow } from 'electron';
import { randomUUID } from 'node:crypto';
import { ok, type Result } from '../../shared/base/result';
import type { MainEvent } from '../../shared/ipc/channel';
import { diskChanged } from '../../shared/ipc/document';
import type { Menus } from '../../shared/ipc/menu';
import type { Picture } from '../../shared/model/pictures';
import type { ProjectFile } from '../host/project-file';
import type { AnnouncedSave } from '../host/recovery';
import { Turns } from '../host/turns';
import { recovery } from './safekeeping';
import { send } from './windows';

/** What the main process knows of an editor window. The map itself lives in the page. */
export class Editor {
  /** Saves take turns, and the window outlives them. */
  readonly saves = new Turns();
  /** Whether the page holds anything that closing could lose. */
  holdsWork = false;
  dirty = false;
  menus: Menus = [];
  /** On macOS, whether a dialog of the system's hangs from the window. */
  hasSheet = false;
  /** Whether the next page to start here should ask about work left by a crash. */
  offerRecovery = false;
  recoveryId: string = randomUUID();
  recoveryBase: Uint8Array = new Uint8Array();
  /** The path whose backups are this map's: its file, or the damaged one that it is a copy of. */
  backupsOf: string | undefined;

  readonly #recoveryWrites = new Turns();
  #file: ProjectFile | undefined;
  #stopWatching: (() => void) | undefined;
  /** News for a page that is not listening yet. */
  #waiting: (() => void)[] | undefined = [];

  constructor(readonly window: BrowserWindow) {}

  get file(): ProjectFile | undefined {
    return this.#file;
  }

  set file(file: ProjectFile | undefined) {
    this.#stopWatching?.();
    this.#file = file;
    this.backupsOf = file?.known.path;
    this.#stopWatching = file?.watch((state) => {
      if (file === this.#file) this.tell(diskChanged, state);
    });
    if (!this.window.isDestroyed()) this.window.setRepresentedFilename(file?.known.path ?? '');
  }

  tell<Payload>(event: MainEvent<Payload>, payload: Payload): void {
    const deliver = (): void => send(this.window, event, payload);
    if (this.#waiting) this.#waiting.push(deliver);
    else deliver();
  }

  pageStarted(): void {
    // A page that was reloaded has lost its map just as one that crashed.
    if (!this.#waiting) this.pageLost();
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const deliver of waiting) deliver();
  }

  /** Lets go of the recovery file, so that it is offered back. */
  pageLost(): void {
    this.#waiting ??= [];
    this.recoveryId = randomUUID();
    this.offerRecovery = true;
    this.holdsWork = false;
    this.file = undefined;
  }

  /** With nothing unsaved, the recovery file is removed. */
  keepUnsaved(unsaved: { title: string; changes: string } | undefined): Promise<Result<void>> {
    const { recoveryId, recoveryBase, file } = this;
    return this.#recoveryWrites.take(async () => {
      if (!unsaved) return ok(await recovery.clear(recoveryId));
      const label = { title: unsaved.title, time: Date.now(), file: file?.known };
      return recovery.keep(recoveryId, label, unsaved.changes, recoveryBase);
    });
  }

  keepPicture(id: string, picture: Picture): Promise<Result<void>> {
    const { recoveryId } = this;
    return this.#recoveryWrites.take(() => recovery.keepPicture(recoveryId, id, picture));
  }

  /** The window is done with its map, and none of that is to be offered back. */
  discardRecovery(): Promise<void> {
    const { recoveryId } = this;
    return this.#recoveryWrites.take(() => recovery.discard(recoveryId));
  }

  /** Lets recovery tell this save from another program's, should the app be killed straight after it. */
  announceSave(save: AnnouncedSave): Promise<void> {
    const { recoveryId } = this;
    return this.#recoveryWrites.take(() => recovery.announceSave(recoveryId, save));
  }

  async writesFinished(): Promise<void> {
    await this.saves.finished();
    await this.#recoveryWrites.finished();
  }
}
