import { fail, type Result } from '../../shared/base/result';
import { importText, type Imported } from '../../shared/import/import-text';
import type { Incoming } from '../../shared/import/match';
import type { TextFile } from '../../shared/ipc/files';
import type { NodeId } from '../../shared/model/ids';
import { nodesInOrder } from '../../shared/model/lookup';
import type { Choices } from '../../shared/outline/review';
import { noteDraft } from '../session/drafts.svelte';

const TYPING_PAUSE_MS = 200;
export const IMPORT_DRAFT = 'the text typed into Import';

/** What the import dialog has been given and told, and the map that makes. */
export class ImportDraft {
  /** A chosen file, or why it could not be read. It stands in front of any typed text. */
  #file: Result<TextFile> | undefined = $state.raw();
  #typed = $state('');
  /** The typed text as of the last pause. */
  #settled = $state('');
  #timer: ReturnType<typeof setTimeout> | undefined;

  level: number | undefined = $state();
  arrowsOneWay = $state(false);
  choices: Choices = $state.raw({});
  leftOut: ReadonlySet<NodeId> = $state.raw(new Set());

  readonly result: Result<Imported> | undefined = $derived.by(() => {
    const file = this.#file;
    if (file && !file.ok) return file;
    if (!file && this.#settled.trim() === '') return undefined;
    const { name, text, pictures, notes }: TextFile = file?.value ?? {
      name: '',
      text: this.#settled,
    };
    const { level, arrowsOneWay, choices } = this;
    const read = importText(text, name, { level, arrowsOneWay, pictures, notes, choices });
    const subject = file ? `“${name}”` : 'This text';
    return read.ok ? read : fail(`${subject} cannot be imported. ${read.reason}`);
  });

  readonly imported: Imported | undefined = $derived(
    this.result?.ok ? this.result.value : undefined,
  );

  /** The chosen nodes. With all of them chosen, the whole map. */
  readonly incoming: Incoming | undefined = $derived.by(() => {
    if (!this.imported || this.leftOut.size === 0) return this.imported;
    const { map, source } = this.imported;
    const chosen = nodesInOrder(map).filter(({ id }) => !this.leftOut.has(id));
    const ids = chosen.map(({ id }) => id);
    return ids.length > 0 ? { map, source, only: ids } : undefined;
  });

  get fileName(): string | undefined {
    return this.#file?.ok ? this.#file.value.name : undefined;
  }

  get isFolder(): boolean {
    return this.#file?.ok === true && this.#file.value.notes !== undefined;
  }

  get typed(): string {
    return this.#typed;
  }

  takeFile(file: Result<TextFile> | undefined): void {
    // Choices outlast an edit of the typed text, but are not those of another file.
    if (file ?? this.#file) this.choices = {};
    this.#file = file;
    this.leftOut = new Set();
  }

  /** Node ids follow from the roles, so the nodes left out are forgotten. */
  chooseRoles(roles: Choices['roles']): void {
    this.choices = { ...this.choices, roles };
    this.leftOut = new Set();
  }

  type(text: string): void {
    this.#typed = text;
    noteDraft(IMPORT_DRAFT, text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settle(), TYPING_PAUSE_MS);
  }

  /** Reads what has been typed now, without waiting for a pause. */
  settle(): void {
    clearTimeout(this.#timer);
    if (this.#settled === this.#typed) return;
    this.#settled = this.#typed;
    this.takeFile(undefined);
  }
}
