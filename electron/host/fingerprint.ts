import { createHash } from 'node:crypto';

export function fingerprintOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 32);
}
