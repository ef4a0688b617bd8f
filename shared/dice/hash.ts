/**
 * 32 well-mixed bits of a text; each `lane` gives different ones. Seeds and fingerprints in saved
 * maps depend on it, so it can never change.
 */
export function hashText(text: string, lane = 0): number {
  let hash = Math.imul(lane + 1, 0x9e3779b1) ^ 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A short name for a text of any length, of 64 bits. */
export function digestOf(text: string): string {
  return [0, 1].map((lane) => hashText(text, lane).toString(36)).join('-');
}
