import { fail, ok, type Result } from '../../base/result';
import { plainName, plainText } from '../../text/escapes';
import { withoutMarkup } from '../names';
import { readBarriers } from './barriers';
import { readConduits } from './conduits';
import { readContents } from './contents';
import { newDraft, quoted, type Draft, type Place } from './draft';
import { addExitBullets } from './exits';
import { joinLines } from './lines';
import { readLinks } from './links';
import { settleNumbers } from './numbers';
import { readPlaces } from './places';
import { splitSections, type Document } from './sections';

const NO_OUTLINE =
  'It has no node (“## Name”) and no frame (“### Name”) on any line, so it is not an outline.';

/** As it is written. */
function readTitle({ report }: Draft, { top, frontMatter }: Document): string {
  const isTitle = ({ text }: { text: string }): boolean => /^title ?:/i.test(text);
  const [unused] = frontMatter.filter((line) => !isTitle(line));
  if (unused) {
    const message = 'Front matter is not part of the map; only its title is read.';
    report.push({ kind: 'left-out', line: unused.line, message });
  }
  const stated = frontMatter.find(isTitle)?.text.replace(/^title ?: ?["']?|["']$/gi, '');
  return top.heading || (stated ?? '');
}

function reportDoubtful({ report }: Draft, { doubtful }: Document): void {
  for (const { line, text } of doubtful) {
    const meant = text.startsWith('#') ? `#${text}` : `- ${text}`;
    const message = `This line stays in the notes. Did you mean ${quoted(meant)}?`;
    report.push({ kind: 'not-understood', line, message });
  }
}

function writeProse({ map }: Draft, { section, frame, region, chapter }: Place): void {
  if (chapter) {
    chapter.text = joinLines(section.notes);
    return;
  }
  if (frame)
    frame.passages = section.passages.map(({ cue, lines }) => ({
      cue: plainText(cue),
      text: joinLines(lines),
    }));
  const owner = frame ?? region?.node ?? map;
  for (const kind of ['readAloud', 'notes'] as const) {
    owner[kind] = [owner[kind], joinLines(section[kind])].filter(Boolean).join('\n\n');
  }
}

/** Reads an outline into a map with no positions. `name` stands in for a missing title. */
export function readOutline(
  text: string,
  name = '',
  level = 1,
): Result<Draft & { writtenTitle: string }> {
  const split = splitSections(text);
  if (!split.ok) return split;
  const document = split.value;
  if (document.sections.length === 0) return fail(NO_OUTLINE);

  const draft = newDraft();
  const title = readTitle(draft, document);
  draft.map.title = plainName(withoutMarkup(title)) || name;
  const read = readPlaces(draft, document, level);
  if (!read.ok) return read;
  const { places } = read.value;
  for (const place of places) readContents(draft, place);
  for (const work of draft.later) work();
  settleNumbers(draft, read.value);
  addExitBullets(draft, places);
  readConduits(draft, places);
  readBarriers(draft, read.value);
  for (const place of places) writeProse(draft, place);
  if (/\[ ?\\?#/.test(text)) readLinks(draft, [document.top, ...document.sections]);
  reportDoubtful(draft, document);
  draft.report.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return ok({ ...draft, writtenTitle: plainName(title) || name });
}
