import { nativeTheme } from 'electron';
import { settings } from './settings';

/** Asks the system to match menus, title bars and native dialogs to the page. */
export function followTheme(): void {
  nativeTheme.themeSource = settings.preferences.theme === 'light' ? 'light' : 'dark';
}

/** What a window shows until its page is drawn. */
export function backgroundColour(): string {
  return nativeTheme.themeSource === 'light' ? '#eef1f4' : '#0f141a';
}
