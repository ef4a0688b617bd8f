import { dialogs } from '../session/dialogs.svelte';
import type { ExportRequest } from './export-draft.svelte';
import ExportDialog from './ExportDialog.svelte';

export function openExport(request: ExportRequest = {}): Promise<void> {
  return dialogs.open(ExportDialog, { request });
}
