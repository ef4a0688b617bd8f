import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../../support/scratch';

/** The text of each recovery file that the app has written. */
export function recoveryFiles(userData: string) {
  const folder = join(userData, 'recovery');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => name.endsWith('.recovery'))
    .map((name) => textOf(join(folder, name)));
}
