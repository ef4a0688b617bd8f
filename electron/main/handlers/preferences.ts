import { BrowserWindow } from 'electron';
import {
  preferenceChanged,
  readPreferences,
  writePreference,
} from '../../../shared/ipc/preferences';
import { handle } from '../dispatcher';
import { remember, settings } from '../settings';
import { followTheme } from '../theme';
import { send } from '../windows';

export const handlers = [
  handle(readPreferences, () => settings.preferences),

  handle(writePreference, (change, from) => {
    remember({ preferences: { ...settings.preferences, [change.key]: change.value } });
    if (change.key === 'theme') followTheme();
    for (const window of BrowserWindow.getAllWindows()) {
      if (window !== from) send(window, preferenceChanged, change);
    }
  }),
];
