import type { Fact } from '../../describe/fact';
import { factsOf } from '../../describe/facts-of';
import { barrierFacts, conduitEndFacts, endName } from '../../describe/link-facts';
import type { Item, Key, Occupant } from '../../model/contents';
import type { Glitch, Quality } from '../../model/fields';
import type { ElementId } from '../../model/ids';
import {
  directionFrom,
  sideOf,
  type Barrier,
  type Conduit,
  type ConduitEnd,
  type Vertice,
} from '../../model/links';
import { barriersAt, conduitsAt, occupantsIn, verticesIn } from '../../model/lookup';
import { nameOf, type AtlasMap } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { thingsAt } from '../../outline/write/labels';
import { qualitiesOf } from '../../rules/places';
import { isOneWay } from '../../rules/transit';
import { writeCount } from '../../rules/wording';
import type { Subject } from '../../views/subject';
import { labelled, prose, tag, type Content } from './html';

/** What players may be shown, and what only the GM may read. */
export interface PageText {
  open: Content;
  secret: Content;
}

type Texts = Pick<Frame, 'readAloud' | 'notes' | 'rumour'> & { glitch?: Glitch | undefined };

function factLine(facts: Fact[]): string {
  const usual = facts.filter(({ minor }) => !minor);
  return usual.map(({ label, value }) => `${label}: ${value}`).join(' · ');
}

function numbersOf({ map, forGm }: Subject, id: ElementId): Content {
  return (
    forGm &&
    factsOf(map, id).map(({ title, facts }) => tag('p', title && `${title}. `, factLine(facts)))
  );
}

function gmText({ notes, rumour, glitch }: Texts): Content {
  return [
    prose(notes),
    tag('p', labelled('Rumour', rumour)),
    tag('p', labelled('Glitch', glitch?.effect)),
  ];
}

function entry(
  title: string,
  marks: (string | false | undefined)[],
  texts: Texts,
  ...more: Content[]
): Content {
  const said = marks.filter(Boolean).join(', ');
  const head = tag('p', tag('strong', title), said && ` (${said})`);
  return tag('li', head, more, tag('blockquote', prose(texts.readAloud)), gmText(texts));
}

function group(heading: string, entries: Content[]): Content {
  return entries.length > 0 && [tag('h3', heading), tag('ul', entries)];
}

function barrierEntry({ map, forGm }: Subject, frame: Frame, barrier: Barrier): Content {
  const direction = directionFrom(barrier, frame.id);
  const { state, hidden, appearance, input } = sideOf(barrier, direction);
  const far = nameOf(map, direction === 'forward' ? barrier.to : barrier.from);
  const oneWay =
    barrier.oneWay && (direction === 'forward' ? 'one-way' : 'one-way, into this frame');
  const marks = [
    barrier.name,
    state,
    hidden && 'hidden',
    oneWay,
    appearance,
    input,
    barrier.condition,
  ];
  return entry(
    `To ${far}`,
    marks,
    barrier,
    forGm && tag('p', factLine(barrierFacts(map, barrier, direction))),
  );
}

function placeName(map: AtlasMap, end: ConduitEnd | undefined): string {
  const node = end?.frame && map.frames[end.frame]?.node;
  return (node ? `${nameOf(map, node)} / ` : '') + endName(map, end);
}

function conduitEntry({ map, forGm }: Subject, frame: Frame, conduit: Conduit): Content {
  const { ends, discriminator } = conduit;
  const near = ends.find((end) => end.frame === frame.id);
  const far = ends.filter((end) => end !== near).map((end) => placeName(map, end));
  const title = `Conduit ${near?.flow === 'arrival' ? 'from' : 'to'} ${far.join(' or ')}`;
  const hidden = conduit.hidden || near?.hidden;
  const marks = [
    conduit.name,
    isOneWay(conduit) && 'one-way',
    hidden && 'hidden',
    conduit.condition,
  ];
  const test =
    discriminator &&
    `${discriminator.test}. Pass: ${placeName(map, ends[discriminator.pass])}. Fail: ${placeName(map, ends[discriminator.fail])}.`;
  const numbers = forGm && near && factLine(conduitEndFacts(map, conduit, near));
  return entry(title, marks, conduit, tag('p', numbers), tag('p', labelled('Discriminator', test)));
}

function verticeEntry(subject: Subject, vertice: Vertice): Content {
  const { id, direction, variants, hidden, realSide } = vertice;
  const marks = [direction !== 'both' && `${direction} only`, ...variants, hidden && 'hidden'];
  const real = tag('p', labelled('In the real', realSide));
  return entry(`Vertice: ${nameOf(subject.map, id)}`, marks, vertice, numbersOf(subject, id), real);
}

export function detailsOf({ details }: Occupant | Item): Content {
  return details.map(({ label, text }) => tag('p', label ? labelled(label, text) : text));
}

function thingEntry(subject: Subject, thing: Occupant | Item | Key): Content {
  const { map } = subject;
  const count = 'count' in thing ? thing.count : thing.copies;
  const carrier = 'carrier' in thing && thing.carrier && `carried by ${nameOf(map, thing.carrier)}`;
  const kind = 'use' in thing ? 'key' : thing.kind !== 'other' && thing.kind;
  const marks = [kind, count > 1 && `×${count}`, thing.hidden && 'hidden', carrier];
  return entry(
    nameOf(map, thing.id),
    marks,
    thing,
    numbersOf(subject, thing.id),
    'details' in thing && detailsOf(thing),
  );
}

function qualityLines(qualities: Quality[]): Content {
  return qualities.map(({ text }) => tag('p', labelled('Quality', text)));
}

function thingsOf(subject: Subject, frame: Frame | undefined): Content[] {
  const { keys, items } = thingsAt(subject.map, frame?.id);
  return [...occupantsIn(subject.map, frame?.id), ...keys, ...items].map((thing) =>
    thingEntry(subject, thing),
  );
}

export function framePage(subject: Subject, frame: Frame): PageText {
  const { map } = subject;
  const { id, parent, features, environment } = frame;
  const marks = (['goal', 'hidden', 'transparent'] as const).filter((mark) => frame[mark]);
  const stack = writeCount(frame);
  const facts = [...marks, stack && `×${stack}`, parent && `inside ${nameOf(map, parent)}`];
  return {
    open: [tag('blockquote', prose(frame.readAloud)), tag('p', tag('em', environment))],
    secret: [
      tag('p', facts.filter(Boolean).join(', ')),
      numbersOf(subject, id),
      qualityLines(qualitiesOf(map, frame)),
      features.map((feature) => tag('p', labelled('Feature', feature))),
      gmText(frame),
      group('Here', thingsOf(subject, frame)),
      group('Ways out', [
        ...barriersAt(map, id).map((barrier) => barrierEntry(subject, frame, barrier)),
        ...conduitsAt(map, id).map((conduit) => conduitEntry(subject, frame, conduit)),
        ...verticesIn(map, id).map((vertice) => verticeEntry(subject, vertice)),
      ]),
    ],
  };
}

export function nodePage(subject: Subject, node: MapNode): PageText {
  return {
    open: tag('blockquote', prose(node.readAloud)),
    secret: [
      numbersOf(subject, node.id),
      tag('p', labelled('Theme', node.theme)),
      tag('p', labelled('Voice', node.voice)),
      qualityLines(node.qualities),
      gmText(node),
      group(
        'Here',
        occupantsIn(subject.map, node.id).map((thing) => thingEntry(subject, thing)),
      ),
    ],
  };
}

export function titlePage(subject: Subject): PageText {
  const { map } = subject;
  return {
    open: tag('blockquote', prose(map.readAloud)),
    secret: [gmText(map), group('Off the map', thingsOf(subject, undefined))],
  };
}
