import { IS_MAC } from '../platform/mac';
import type { CommandInfo } from './command';

type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'keyCode' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
>;

const MODIFIERS = ['Mod', 'Alt', 'Shift'];

function partsOf(shortcut: string): string[] {
  // A plus sign at the end is the key itself.
  const parts = shortcut.split(/\+(?!$)/);
  return [...MODIFIERS.filter((modifier) => parts.includes(modifier)), ...parts.slice(-1)];
}

/** One spelling for each combination of keys. */
export function chordOf(shortcut: string): string {
  return partsOf(shortcut).join('+').toLowerCase();
}

export function shortcutsOf({ shortcut = [], macShortcut }: CommandInfo, isMac = IS_MAC): string[] {
  return [(isMac && macShortcut) || shortcut].flat();
}

/**
 * The digit on a key of the top row, or its Latin letter on a layout that has none. Such a layout puts
 * signs on some letter keys, and for those alone the system still gives a letter's `keyCode`.
 */
function engravedOn({ key, code, keyCode }: KeyPress): string | undefined {
  const [, row, sign] = /^(Key|Digit)(\w)$/.exec(code) ?? [];
  if (row === 'Digit') return /\d/.test(key) ? undefined : sign;
  const isOtherScript = /[\p{L}\p{M}]/u.test(key) || keyCode === sign?.charCodeAt(0);
  return isOtherScript && !/\p{Script=Latin}/u.test(key) ? sign?.toLowerCase() : undefined;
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
  const engraved = engravedOn(press);
  if (engraved) chords.push(held + shift + engraved);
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
