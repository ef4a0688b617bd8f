import { ok } from '../../shared/base/result';
import { pickNotesFolder, type TextFile } from '../../shared/ipc/files';
import { refuse } from '../document/opening';
import { invoke } from '../platform/bridge';
import { dialogs } from '../session/dialogs.svelte';
import { noteDraft } from '../session/drafts.svelte';
import { IMPORT_DRAFT, ImportDraft } from './import-draft.svelte';
import ImportDialog from './ImportDialog.svelte';

/** Past this length, pasted text is shown as a file is: a text box would be slow to draw it. */
const MAX_EDITABLE_LENGTH = 200_000;

let open: ImportDraft | undefined;
/** Text typed into a dialog that was then closed, so that a stray Escape loses nothing. */
let abandoned = '';

export function isImportOpen(): boolean {
  return open !== undefined;
}

/** Opens the dialog, or hands a file to the one that is open. A file with no name is pasted text. */
export async function openImport(file?: TextFile): Promise<void> {
  const draft = open ?? new ImportDraft();
  if (file && (file.name !== '' || file.text.length > MAX_EDITABLE_LENGTH)) {
    draft.takeFile(ok(file));
  } else if (file || !open) {
    draft.type(file?.text ?? abandoned);
    draft.settle();
  }
  if (open) return;
  open = draft;
  let isDone = false;
  await dialogs.open(ImportDialog, { draft, onimported: () => (isDone = true) });
  if (draft.typed !== '') abandoned = isDone ? '' : draft.typed;
  noteDraft(IMPORT_DRAFT, abandoned);
  open = undefined;
}

export async function importFolder(): Promise<void> {
  const folder = await invoke(pickNotesFolder);
  if (folder?.ok) await openImport(folder.value);
  else if (folder) refuse(folder.reason);
}
