import { textAt, textsOf, withText, type Owner, type TextPath } from '../../model/texts';
import { paragraphs } from '../../text/spacing';
import { capitalised } from '../../text/wording';

const HEADING = '**Before conversion:**';

export function holdsOriginal(notes: string): boolean {
  return notes.includes(HEADING);
}

export function withoutOriginal(notes: string): string {
  return notes.split(HEADING)[0]?.trimEnd() ?? '';
}

function labelOf(path: TextPath): string {
  const field = path.findLast((step) => typeof step === 'string' && step !== 'text');
  return capitalised(String(field).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

/**
 * The converted owner, with each text that has changed added to its notes as it was. A text with
 * links is taken from `relinked`, where they follow the new names.
 */
export function withOriginal<T extends Owner>(original: Owner, relinked: Owner, converted: T): T {
  const notes = 'notes' in converted ? 'notes' : 'text';
  const lost = textsOf(original).flatMap(({ path, text: first }) => {
    const text = first.includes('[[') ? (textAt(relinked, path) ?? first) : first;
    if (textAt(converted, path) === text) return [];
    const isNotes = path.length === 1 && path[0] === notes;
    return path[0] === 'name' ? `“${text}”` : isNotes ? text : `${labelOf(path)}: ${text}`;
  });
  if (lost.length === 0) return converted;
  // A list, table or heading must begin its line.
  const gap = /^[\p{L}“]/u.test(lost[0] ?? '') ? ' ' : '\n\n';
  const kept = HEADING + gap + paragraphs(lost);
  return withText(converted, [notes], paragraphs([textAt(converted, [notes]), kept]));
}
