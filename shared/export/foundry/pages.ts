import { describeElement } from '../../describe/describe';
import { describePlace } from '../../describe/describe-place';
import {
  factsAbout,
  keeping,
  plainly,
  writeFact,
  writeMarks,
  type Description,
  type Fact,
  type Topic,
} from '../../describe/fact';
import { isA } from '../../model/ids';
import { findElement } from '../../model/map';
import { pictureMarksIn, writePictureMark } from '../../text/picture-marks';
import { withoutGmPictures } from '../../views/players-pictures';
import type { Subject } from '../../views/subject';
import { labelled, plain, prose, tag, type Content } from './html';
import type { Page } from './journals';

/** What players may be shown, and what only the GM may read. */
export interface PageText {
  open: Content;
  secret: Content;
}

export function factHtml({ topic, label, value }: Fact): Content {
  if (topic === 'read-aloud') return tag('blockquote', prose(value));
  if (topic === 'prose') return [label && tag('p', tag('strong', label)), prose(value)];
  return tag('p', labelled(label, plain(value)));
}

function factsHtml(facts: readonly Fact[]): Content {
  const needed = facts.filter(({ minor, routine }) => !(minor && routine));
  const line = (topic: Topic): Content =>
    tag('p', factsAbout(needed, topic).map(writeFact).join(' · '));
  return [
    tag('p', tag('em', writeMarks(needed))),
    line('number'),
    line('lock'),
    factsAbout(needed, 'detail', 'read-aloud', 'prose', 'quality', 'hazard', 'ruleset').map(
      factHtml,
    ),
  ];
}

function bodyHtml({ facts, sides }: Description): Content {
  return [factsHtml(facts), sides.map((side) => [tag('h4', side.title), factsHtml(side.facts)])];
}

function listHtml(heading: string, entries: readonly Description[]): Content {
  const items = entries.map((entry) =>
    tag('li', tag('p', tag('strong', plainly(entry.title))), bodyHtml(entry)),
  );
  return entries.length > 0 && [tag('h3', heading), tag('ul', items)];
}

/** Those that must be taken out of a text before players are shown it. */
export function gmPicturesIn(text: string): Content {
  return pictureMarksIn(text).map((mark) => !mark.forPlayers && prose(writePictureMark(mark)));
}

export function pageOf(subject: Subject, { of }: Page): PageText {
  const { map } = subject;
  const part = of && findElement(map, of);
  if (isA(part, 'chapters')) return { open: [], secret: bodyHtml(describeElement(map, part)) };
  const { own, contents, exits } = describePlace(subject, part);
  const isOpen = ({ topic, forPlayers }: Fact): unknown =>
    forPlayers && (topic === 'read-aloud' || topic === 'prose');
  const open = own.facts.filter(isOpen);
  return {
    open: open.map((fact) => factHtml({ ...fact, value: withoutGmPictures(map, fact.value) })),
    secret: [
      open.map(({ value }) => gmPicturesIn(value)),
      bodyHtml(keeping(own, (fact) => !isOpen(fact))),
      listHtml(part ? 'Here' : 'Off the map', contents),
      listHtml('Ways out', exits),
    ],
  };
}
