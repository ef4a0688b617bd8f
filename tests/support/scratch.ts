import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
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

/** Writes a file in a folder of its own, and gives its path. */
export function fileWith(name: string, text: string | Uint8Array): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

export function textOf(path: string): string {
  return readFileSync(path, 'utf8');
}
