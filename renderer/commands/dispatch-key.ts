import { session } from '../session/session.svelte';
import { chordOf, chordsPressed, shortcutsOf } from './chords';
import { allCommands, isBehindDialog, runCommand, type Command } from './command';

const TYPING = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]';
const CONTROLS = `${TYPING}, input, button, a, [role=listbox], [role=separator]`;

function isInScope(command: Command, event: KeyboardEvent): boolean {
  const { scope } = command;
  if (isBehindDialog(command)) return false;
  const on = (selector: string): boolean =>
    event.target instanceof Element && !!event.target.closest(selector);
  if (scope !== 'app' && session.loads === 0) return false;
  const typesText = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
  if (scope === 'canvas') {
    // While writing, a key that misses the page must not add or delete anything.
    if (
      session.writing &&
      !on(typesText ? '[role=application]' : '[role=application], [role=tree]')
    )
      return false;
    // Words selected in a note are what Copy is meant for.
    const onSelectedText = getSelection()?.type === 'Range';
    return !on(CONTROLS) && !(onSelectedText && chordsPressed(event).includes('mod+c'));
  }
  return !(typesText && on(TYPING));
}

/** A menu hears of a key within this time of the page, if at all. */
const MENU_LAG_MS = 1000;
let latest = { chords: [''], time: -Infinity };

/** Whether the page has just seen a command's shortcut. macOS then hands it on to the menu, if it was left alone. */
export function wasJustPressed(command: Command): boolean {
  const isRecent = performance.now() - latest.time < MENU_LAG_MS;
  return (
    isRecent && shortcutsOf(command).some((shortcut) => latest.chords.includes(chordOf(shortcut)))
  );
}

/** Runs the command for a key press that nothing nearer has dealt with. */
export function dispatchKey(event: KeyboardEvent): void {
  latest = { chords: chordsPressed(event), time: performance.now() };
  if (event.defaultPrevented || event.isComposing) return;
  for (const chord of chordsPressed(event)) {
    const command = allCommands().find(
      (each) => shortcutsOf(each).map(chordOf).includes(chord) && isInScope(each, event),
    );
    if (!command) continue;
    // With nothing to act on, these keep their usual meaning and say nothing.
    if (['Tab', 'Escape'].includes(event.key) && !command.prepare().ok) return;
    event.preventDefault();
    latest.chords = [];
    runCommand(command);
    return;
  }
}
