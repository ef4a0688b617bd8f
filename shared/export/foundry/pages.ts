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
import type { Frame, MapNode } from '../../model/places';
import type { Subject } from '../../views/subject';
import { labelled, prose, tag, type Content } from './html';

/** What players may be shown, and what only the GM may read. */
export interface PageText {
  open: Content;
  secret: Content;
}

export function factHtml({ topic, label, value }: Fact): Content {
  if (topic === 'read-aloud') return tag('blockquote', prose(value));
  if (topic === 'prose') return [label && tag('p', tag('strong', label)), prose(value)];
  return tag('p', labelled(label, value));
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

/** With no place, the adventure's own page. */
export function pageOf(subject: Subject, place: Frame | MapNode | undefined): PageText {
  const { own, contents, exits } = describePlace(subject, place);
  const isOpen = ({ topic, forPlayers }: Fact): unknown =>
    forPlayers && (topic === 'read-aloud' || topic === 'prose');
  return {
    open: own.facts.filter(isOpen).map(factHtml),
    secret: [
      bodyHtml(keeping(own, (fact) => !isOpen(fact))),
      listHtml(place ? 'Here' : 'Off the map', contents),
      listHtml('Ways out', exits),
    ],
  };
}
