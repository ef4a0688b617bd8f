import type { AtlasMap } from '../../model/map';
import { allLinks } from '../../model/wiki-links';
import type { PlayerView } from '../../views/player-view-types';
import { subjectOf, type Subject } from '../../views/subject';
import { addressesOf, withBlockIds, withLinksAddressed } from './addresses';
import type { Line } from './attributes';
import { lossesOf } from './losses';
import { sectionsOf } from './sections';

function linesOf(subject: Subject): Line[] {
  return sectionsOf(subject).flatMap(({ heading, body }) => [heading, ...body, { text: '' }]);
}

export function outlineOf(subject: Subject): { lines: Line[]; text: string } {
  let lines = linesOf(subject);
  if (allLinks(subject.map).length > 0) {
    // What a link must say is known only once the headings are written.
    const addresses = addressesOf(subject.map, lines);
    const map = withLinksAddressed(subject.map, addresses);
    lines = withBlockIds(linesOf({ ...subject, map }), addresses);
  }
  return { lines, text: lines.map((line) => line.text).join('\n') };
}

/** A map in the outline notation. The notes say what the GM's version could not hold. */
export function writeMarkdown(source: AtlasMap | PlayerView): { text: string; notes: string[] } {
  const subject = subjectOf(source);
  const { lines, text } = outlineOf(subject);
  return { text, notes: subject.forGm ? lossesOf(subject.map, lines, text) : [] };
}
