import { commandById, runCommand } from '../commands/command';
import { dialogs } from '../session/dialogs.svelte';
import { answerWith, isClipboardAsked } from './clipboard';

const COMMANDS = {
  cut: 'edit.cut',
  copy: 'edit.copy',
  paste: 'edit.paste',
  selectstart: 'edit.selectAll',
} as const;

/**
 * On macOS these items of the Edit menu are the system's, so that they work in its file dialogs too.
 * Chosen outside any text, they reach the page only as events. Returns the way to stop.
 */
export function followEditRoles(): () => void {
  const listening = new AbortController();
  for (const [type, id] of Object.entries(COMMANDS)) {
    const run = (event: Event): void => {
      const isOnText =
        document.activeElement?.matches(':read-write') || getSelection()?.type === 'Range';
      // A drag over words starts a selection too, but in them.
      const isDrag = type === 'selectstart' && event.target !== document.body;
      if (isOnText || isDrag || isClipboardAsked() || dialogs.stack.length > 0) return;
      event.preventDefault();
      const clipboard = event instanceof ClipboardEvent ? event.clipboardData : null;
      answerWith(clipboard, () => runCommand(commandById(id)));
    };
    addEventListener(type, run, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}
