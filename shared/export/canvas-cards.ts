import { describeElement } from '../describe/describe';
import { describePlace } from '../describe/describe-place';
import {
  factsAbout,
  plainly,
  writeFact,
  type Description,
  type Fact,
  type Topic,
} from '../describe/fact';
import { isA } from '../model/ids';
import type { Frame, MapNode } from '../model/places';
import type { Chapter } from '../model/story';
import { escapeText, inert, linesOf, quoteLines } from '../outline/write/escape';
import { pictureMarksIn, replacePictureMarks, writePictureMark } from '../text/picture-marks';
import type { Subject } from '../views/subject';

// What the cards of a JSON Canvas say, in Markdown.

const INDENT = '  ';

/** Brackets are escaped, so parentheses can make no link. */
function plainText(text: string): string {
  return escapeText(text).replace(/\\([()])/g, '$1');
}

function factLines(fact: Fact): string[] {
  const { topic, label, value } = fact;
  if (topic === 'read-aloud') return quoteLines(value);
  if (topic !== 'prose') {
    const words = replacePictureMarks(value, () => '');
    return [
      `**${plainText(label)}:** ${plainText(words)}`,
      ...pictureMarksIn(value).map(writePictureMark),
    ];
  }
  return [...(label ? [`**${plainText(label)}**`] : []), ...linesOf(inert(value.trim()))];
}

function paragraphsOf(all: readonly Fact[]): string[][] {
  const facts = all.filter(({ routine, label }) => !routine || label === 'Level');
  const line = (...topics: Topic[]): string[] => [
    plainText(
      factsAbout(facts, ...topics)
        .map(writeFact)
        .join(' · '),
    ),
  ];
  const written = factsAbout(
    facts,
    'detail',
    'read-aloud',
    'prose',
    'quality',
    'hazard',
    'ruleset',
  );
  return [line('mark', 'number'), line('lock'), ...written.map(factLines)].filter(
    ([first]) => first,
  );
}

function bodyLines({ facts, sides }: Description): string[] {
  const ofSides = sides.flatMap((side) => {
    const said = paragraphsOf(side.facts);
    return said.length > 0 ? [[`*${plainText(side.title)}*`], ...said] : [];
  });
  return [...paragraphsOf(facts), ...ofSides].flatMap((lines) => ['', ...lines]);
}

/** With no place, the adventure's own card. */
export function cardText(subject: Subject, place: Chapter | Frame | MapNode | undefined): string {
  const { own, contents, exits } = isA(place, 'chapters')
    ? { own: describeElement(subject.map, place), contents: [], exits: [] }
    : describePlace(subject, place);
  const name = isA(place, 'frames') ? place.name : plainly(own.title);
  const entries = [...contents, ...exits].flatMap((entry) => [
    '',
    `- **${plainText(plainly(entry.title))}**`,
    ...bodyLines(entry).map((line) => line && INDENT + line),
  ]);
  return [
    `### ${plainText(name).replaceAll('#', '\\#')}`,
    ...(isA(place, 'frames') ? [`Frame ${place.number}`] : []),
    ...bodyLines(own),
    ...entries,
  ].join('\n');
}
