import { app, ipcMain } from 'electron';
import Store from 'electron-store';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const NAME = 'preferences';

/** Each key is parsed alone, so one bad value costs only itself. */
const settingsSchema = z.object({
  lastFolder: z.string().optional().catch(undefined),
  recentFiles: z.array(z.object({ path: z.string(), title: z.string() })).catch([]),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximised: z.boolean() })
    .optional()
    .catch(undefined),
  /** The renderer's own, which it parses itself. */
  preferences: z.record(z.string(), z.unknown()).catch({}),
});
type Settings = z.output<typeof settingsSchema>;

function openStore(): Store {
  const store = new Store({ name: NAME });
  // electron-store answers this for any page, outside the dispatcher.
  ipcMain.removeAllListeners('electron-store-get-data');
  return store;
}

function openOrSetAside(): Store | undefined {
  try {
    return openStore();
  } catch {
    try {
      const path = join(app.getPath('userData'), NAME);
      renameSync(`${path}.json`, `${path}.damaged.json`);
      return openStore();
    } catch (error) {
      console.error('Preferences will not be kept.', error);
      return undefined;
    }
  }
}

const store = openOrSetAside();
const current = settingsSchema.parse({ ...store?.store });

export const settings: Readonly<Settings> = current;

/** A preference that cannot be stored still holds until the app quits. */
export function remember(changes: Partial<Settings>): void {
  Object.assign(current, changes);
  try {
    if (store) store.store = current;
  } catch (error) {
    console.error('Preferences could not be stored.', error);
  }
}
