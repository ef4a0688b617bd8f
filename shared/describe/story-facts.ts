import type { PROSE_FIELDS } from '../model/fields';
import type { Frame, MapNode } from '../model/places';
import { entriesIn, type Chapter } from '../model/story';
import { ORIGINAL_LABEL, originalIn, withoutOriginal } from '../text/original';
import { paragraphs } from '../text/spacing';
import type { Fact } from './fact';
import { FOR_PLAYERS, stated } from './stating';

// What the GM has written.

type Written = Record<(typeof PROSE_FIELDS)[number], string> &
  Partial<Pick<Frame, 'passages' | 'intrusions'> & Pick<MapNode, 'hearsay' | 'oddities'>>;

/** The labels of the entries that a page sets in boxes. */
export const STORY_LABELS = { hearsay: 'Hearsay', oddity: 'Oddity', intrusion: 'GM intrusion' };

/** What a conversion replaced, which is of no use in play. */
export function isOriginal({ label }: Fact): boolean {
  return label === ORIGINAL_LABEL;
}

function entryFacts(label: string, lines = ''): Fact[] {
  return entriesIn(lines).flatMap((entry) => stated('prose', label, entry));
}

export function textFacts(written: Written): Fact[] {
  const { readAloud, passages = [], notes, rumour, hearsay, oddities, intrusions } = written;
  return [
    ...stated('read-aloud', 'Read aloud', readAloud, FOR_PLAYERS),
    ...passages.flatMap(({ cue, text }) =>
      stated('read-aloud', 'Read aloud', paragraphs([cue.trim() && `**${cue.trim()}**`, text])),
    ),
    ...stated('prose', '', withoutOriginal(notes)),
    ...stated('prose', 'Rumour', rumour),
    ...entryFacts(STORY_LABELS.hearsay, hearsay),
    ...entryFacts(STORY_LABELS.oddity, oddities),
    ...entryFacts(STORY_LABELS.intrusion, intrusions),
    ...stated('prose', ORIGINAL_LABEL, originalIn(notes), { minor: true }),
  ];
}

export function chapterFacts({ text, intrusions }: Chapter): Fact[] {
  return textFacts({ readAloud: '', notes: text, rumour: '', intrusions });
}
