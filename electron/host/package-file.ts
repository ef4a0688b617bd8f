import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** A file of an installed package, such as a font. */
export function readPackageFile(path: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(path));
}
