import type { AtlasMap } from '../../model/map';
import type { PlayerView } from '../../views/player-view-types';
import { subjectOf, type Subject } from '../../views/subject';
import type { Line } from './attributes';
import { lossesOf } from './losses';
import { sectionsOf } from './sections';

export function outlineOf(subject: Subject): { lines: Line[]; text: string } {
  const lines = sectionsOf(subject).flatMap(({ heading, body }) => [
    heading,
    ...body,
    { text: '' },
  ]);
  return { lines, text: lines.map((line) => line.text).join('\n') };
}

/** A map in the outline notation. The notes say what the GM's version could not hold. */
export function writeMarkdown(source: AtlasMap | PlayerView): { text: string; notes: string[] } {
  const subject = subjectOf(source);
  const { lines, text } = outlineOf(subject);
  return { text, notes: subject.forGm ? lossesOf(subject.map, lines, text) : [] };
}
