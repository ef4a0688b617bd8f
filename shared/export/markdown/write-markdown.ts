import type { AtlasMap } from '../../model/map';
import type { PlayerView } from '../../views/player-view-types';
import { subjectOf } from '../map-of-view';
import { lossesOf } from './losses';
import { sectionsOf } from './sections';

/** A map in the outline notation. The notes say what the GM's version could not hold. */
export function writeMarkdown(source: AtlasMap | PlayerView): { text: string; notes: string[] } {
  const subject = subjectOf(source);
  const lines = sectionsOf(subject).flatMap(({ heading, body }) => [
    heading,
    ...body,
    { text: '' },
  ]);
  const text = lines.map((line) => line.text).join('\n');
  return { text, notes: subject.forGm ? lossesOf(subject.map, lines, text) : [] };
}
