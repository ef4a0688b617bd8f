import sanitize from 'sanitize-filename';

/** In characters of up to four bytes, leaving room for a suffix within the usual 255 bytes. */
const MAX_STEM = 50;

/** Makes a title into a file's name, without extension, that is harmless on every system. */
export function safeFileName(title: string): string {
  const words = title.replaceAll(/[\s/\\:]+/g, ' ').replace(/^[ .]+/, '');
  const stem = sanitize([...words.slice(0, MAX_STEM * 2)].slice(0, MAX_STEM).join(''));
  return stem.replace(/^[ .]+/, '') || 'Untitled adventure';
}
