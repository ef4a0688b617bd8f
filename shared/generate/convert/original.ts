import { textAt, textsOf, withText, type Owner, type TextPath } from '../../model/texts';
import { writeOriginal } from '../../text/original';
import { paragraphs } from '../../text/spacing';
import { capitalised } from '../../text/wording';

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
  const kept = writeOriginal(paragraphs(lost));
  return withText(converted, [notes], paragraphs([textAt(converted, [notes]), kept]));
}
