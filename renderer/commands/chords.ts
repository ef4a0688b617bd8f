import type { CommandInfo } from './command';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const MODIFIERS = ['Mod', 'Alt', 'Shift'];

const IS_MAC = globalThis.navigator?.platform.startsWith('Mac') ?? false;

function partsOf(shortcut: string): string[] {
  // A plus sign at the end is the key itself.
  const parts = shortcut.split(/\+(?!$)/);
  return [...MODIFIERS.filter((modifier) => parts.includes(modifier)), ...parts.slice(-1)];
}

/** One spelling for each combination of keys. */
export function chordOf(shortcut: string): string {
  return partsOf(shortcut).join('+').toLowerCase();
}

export function shortcutsOf({ shortcut = [] }: CommandInfo): string[] {
  return [shortcut].flat();
}

/** The chords that a key press may mean, the likeliest first. */
export function chordsPressed(press: KeyPress, isMac = IS_MAC): string[] {
  if (isMac ? press.ctrlKey : press.metaKey) return [];
  const held = `${press.ctrlKey || press.metaKey ? 'mod+' : ''}${press.altKey ? 'alt+' : ''}`;
  const shift = press.shiftKey ? 'shift+' : '';
  const key = press.key === ' ' ? 'space' : press.key.toLowerCase();
  const chords = [held + shift + key];
  // Shift may be only how this keyboard types a sign or a digit.
  if (shift && /^\P{L}$/u.test(key)) chords.push(held + key);
  // Where the layout gives another script, the key's place stands for its Latin letter or digit.
  const engraved = /^(?:Key|Digit)(\w)$/.exec(press.code)?.[1];
  if (engraved && !/^[a-z\d]$/.test(key)) chords.push(held + shift + engraved.toLowerCase());
  return chords;
}

const KEY_NAMES: Record<string, string> = {
  Mod: 'Ctrl',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};
const MAC_KEY_NAMES: Record<string, string> = { ...KEY_NAMES, Mod: '⌘', Alt: '⌥', Shift: '⇧' };

export function showShortcut(shortcut: string, isMac = IS_MAC): string {
  const names = isMac ? MAC_KEY_NAMES : KEY_NAMES;
  return partsOf(shortcut)
    .map((part) => names[part] ?? part)
    .join(isMac ? '' : '+');
}

/** The shortcut to show beside a command. */
export function shownShortcut(command: CommandInfo): string | undefined {
  const [first] = shortcutsOf(command);
  return first && showShortcut(first);
}
