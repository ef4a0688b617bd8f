// A conversion leaves what it replaced at the end of the notes, after a label.

export const ORIGINAL_LABEL = 'Before conversion';
const HEADING = `**${ORIGINAL_LABEL}:**`;

export function writeOriginal(text: string): string {
  // A list, table or heading must begin its line.
  return HEADING + (/^[\p{L}“]/u.test(text) ? ' ' : '\n\n') + text;
}

export function originalIn(notes: string): string {
  const at = notes.indexOf(HEADING);
  return at < 0 ? '' : notes.slice(at + HEADING.length).trim();
}

export function withoutOriginal(notes: string): string {
  const at = notes.indexOf(HEADING);
  return at < 0 ? notes : notes.slice(0, at).trimEnd();
}
