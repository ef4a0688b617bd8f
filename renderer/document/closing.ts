import { answerClose, askToDiscard, askToSave } from '../../shared/ipc/document';
import { invoke } from '../platform/bridge';
import { drafts } from '../session/drafts.svelte';
import { session } from '../session/session.svelte';
import { autosave } from './autosave';
import { currentDocument } from './document.svelte';

async function mayClose(): Promise<boolean> {
  for (const draft of drafts) if (!(await invoke(askToDiscard, draft))) return false;
  await currentDocument.savesFinished();
  session.settle();
  // Again after a save, in case the GM typed while it was being written.
  while (currentDocument.dirty) {
    const answer = await invoke(askToSave, currentDocument.title);
    if (answer !== 'save') return answer === 'discard';
    if (!(await currentDocument.save())) return false;
    session.settle();
  }
  return true;
}

let asking = false;

export async function considerClosing(): Promise<void> {
  if (asking) return;
  asking = true;
  const close = await mayClose().finally(() => (asking = false));
  if (close) autosave.stop();
  await invoke(answerClose, close);
}
