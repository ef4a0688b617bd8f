import { listRecoverable } from '../../shared/ipc/safekeeping';
import { invoke } from '../platform/bridge';
import { dialogs } from '../session/dialogs.svelte';
import RecoveryDialog from './RecoveryDialog.svelte';

/** Whether there was anything to offer. */
export async function offerRecoverable(): Promise<boolean> {
  const found = await invoke(listRecoverable);
  if (found.length > 0) void dialogs.open(RecoveryDialog, { found });
  return found.length > 0;
}
