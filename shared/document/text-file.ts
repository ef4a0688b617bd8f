import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_FILE_BYTES } from '../base/limits';

/** The end of a sentence about a file. */
export function largerThan(limit: number): string {
  return `it is larger than the limit of ${limit / 2 ** 20} MB`;
}

export const TOO_LARGE = largerThan(MAX_FILE_BYTES);

/** UTF-8, or UTF-16 where a byte order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
