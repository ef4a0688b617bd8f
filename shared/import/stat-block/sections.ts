import { isTitled, looksLikeName, nameWithLevel } from './names';
import { splitParts, type Part } from './parts';
import { HEADING } from './plain-lines';
import { isNamedOneLiner } from './unlabelled';

/** The text from one name that is plainly marked to the next. The first has no name. */
export interface Section {
  name?: string;
  /** As the name's line gave it. */
  level?: string | undefined;
  /** That of its heading, if the name had one. */
  depth?: number | undefined;
  lines: string[];
}

/** A one-liner may have a label or two in it, but never the ones that a full block has. */
export function isFull(parts: readonly Part[]): boolean {
  return parts.some(({ kind }) => ['level', 'motive', 'effect'].includes(kind));
}

export function hasStats(lines: readonly string[]): boolean {
  const parts = splitParts(lines.join('\n'));
  return isFull(parts) || parts.some(({ kind }) => kind === 'health' || kind === 'damage');
}

const LEVEL_ALONE = /^\d{1,2} ?\(\d{1,2}\)$/;

interface Candidate extends Section {
  /** The lines of its name, as they were. */
  written: string[];
  isApart: boolean;
}

function candidates(lines: readonly string[]): Candidate[] {
  const all: Candidate[] = [{ lines: [], written: [], isApart: true }];
  for (let at = 0; at < lines.length; at++) {
    const [line = '', next = ''] = [lines[at], lines[at + 1]];
    const [, marks, title = line] = HEADING.exec(line) ?? [];
    const below = LEVEL_ALONE.test(next) ? nameWithLevel(`${title} ${next}`) : undefined;
    const named = below ?? nameWithLevel(title) ?? (marks ? { name: title } : undefined);
    const isApart = !lines[at - 1];
    if (named)
      all.push({
        ...named,
        depth: marks?.length,
        lines: [],
        written: below ? [line, next] : [line],
        isApart,
      });
    else all.at(-1)?.lines.push(line);
    if (below) at++;
  }
  return all;
}

/**
 * Cuts at headings, and at lines of a name and a level. One with no stats under it may be a subheading,
 * or a line such as “Stealth 5 (15)”, and then stays in the entry that it is part of.
 */
export function splitSections(lines: readonly string[]): Section[] {
  const sections: Section[] = [];
  let isInBlock = false;
  for (const { written, isApart, ...section } of candidates(lines)) {
    const last = sections.at(-1);
    const { name = '', level, depth } = section;
    const isBlock = hasStats(section.lines);
    const isDeeper = depth !== undefined && depth > (last?.depth ?? 0) && level === undefined;
    const isOwn: boolean = depth
      ? // “### Stats” under a name is no name.
        !(
          isDeeper &&
          last?.name &&
          (isBlock ? /^stat(?:s|istics| ?block)$/i.test(name) : isInBlock)
        )
      : isBlock ||
        (isApart && isTitled(name) && looksLikeName(name) && !isNamedOneLiner(written[0] ?? ''));
    if (isOwn || !last) sections.push(section);
    else for (const line of [...written, ...section.lines]) last.lines.push(line);
    isInBlock = isBlock || (isInBlock && !isOwn);
  }
  return sections;
}
