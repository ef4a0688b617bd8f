import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let scratchRoot: string | undefined;

/** An empty folder, removed when this process ends. */
export function scratchFolder(): string {
  if (!scratchRoot) {
    scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), 'atlas-test-')));
    process.on('exit', () => rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 3 }));
  }
  return mkdtempSync(join(scratchRoot, 'scratch-'));
}
