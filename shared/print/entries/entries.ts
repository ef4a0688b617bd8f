import { describePlace, describeWayOn } from '../../describe/describe-place';
import {
  factsAbout,
  keeping,
  writeFact,
  writeMarks,
  type Description,
  type Fact,
} from '../../describe/fact';
import { isA, isIdOf } from '../../model/ids';
import { directionFrom } from '../../model/links';
import { rankOf } from '../../model/lookup';
import { findElement, nameOf } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { kindWord } from '../../model/real-world';
import { frameLevel, rollAt } from '../../rules/levels';
import { barrierWay } from '../../rules/ways/link-ways';
import { bookmark, placed, rule, textAt, type Item } from '../paper/page';
import {
  indented,
  paragraph,
  shortened,
  space,
  stacked,
  type Run,
  type Strip,
  type Words,
} from '../paper/typeset';
import { body, HANG, narrowed, tickBoxes, unbroken, type Column } from './column';
import { entryStrips, particularStrips, printed, sideStrips, summaryWords } from './facts';

export interface KeyEntry {
  /** Each is one column wide, and says one thing. */
  blocks: Strip[][];
  heading(width: number): Strip[];
  /** Heads its later parts, when no page holds it all. */
  continued?: Strip;
}

const STATUS_WIDTH = 72;
const LONGEST_BOOKMARK = 80;

export function bookmarkTitle(text: string): string {
  return [...text.replace(/\s+/g, ' ')].slice(0, LONGEST_BOOKMARK).join('');
}

/** A rule, then the frame's number, name, `aside` and level, and a box to tick when it has been seen. */
function headingOf(column: Column, frame: Frame, level: number, aside: Run): Strip[] {
  const { fonts, type, inks, width, forGm } = column;
  const name = nameOf(column.map, frame.id);
  const number = { ...type.entry, colour: inks.accent };
  const hang = Math.max(HANG, fonts.width(`${frame.number}`, number) + 4);
  const baseline = 10.9;
  const beside: Item[] = [
    bookmark(frame.id, bookmarkTitle(`${frame.number} ${name}`), -6, true),
    textAt(`${frame.number}`, 0, baseline, number),
  ];
  const lines = indented(
    paragraph(fonts, [name, aside], type.entry, width - hang - (forGm ? STATUS_WIDTH : 0)),
    hang,
    beside,
  );
  const box = tickBoxes(column, 1).flatMap(({ picture }) => picture?.items ?? []);
  const status = [
    textAt(unbroken(rollAt(level)), width - 38, baseline, { ...type.body, face: 'bold' }, 1),
    placed(box, width - 31, baseline),
    textAt('seen', width, baseline, type.quiet, 1),
  ];
  if (forGm) lines[0]?.items.push(...status);
  return [
    stacked([{ height: 3, items: [rule(0, 0.4, width, inks.accent, 0.8)] }, ...lines.slice(0, 1)]),
    ...lines.slice(1),
  ];
}

/** The frame earlier in the key that gives this very lock from its other side. */
function lockGivenAt(column: Column, exit: Description, frame: Frame): Frame | undefined {
  const { map } = column;
  const barrier = exit.id && findElement(map, exit.id);
  if (!isA(barrier, 'barriers') || factsAbout(exit.facts, 'lock').length === 0) return undefined;
  const far = map.frames[barrier.from === frame.id ? barrier.to : barrier.from];
  if (!far || far.node !== frame.node || rankOf(far) > rankOf(frame)) return undefined;
  const way = barrierWay(map, barrier, directionFrom(barrier, far.id));
  const [near, earlier] = [exit, describeWayOn(map, { way, onward: [] })].map((side) =>
    factsAbout(side?.facts ?? [], 'lock', 'hazard')
      .map(writeFact)
      .join(),
  );
  return near === earlier ? far : undefined;
}

/** One lock has one row of boxes to tick. */
function exitStrips(column: Column, exit: Description, frame: Frame): Strip[] {
  const far = lockGivenAt(column, exit, frame);
  const reference: Words | undefined = far && [
    {
      text: `Details under ${kindWord(column.map, far.id)}\u00a0${far.number}.`,
      face: 'italic',
      to: far.id,
    },
  ];
  return entryStrips(column, exit, frame, reference);
}

/** `onMap` says which map shows it, where its node has several. */
export function frameEntry(column: Column, frame: Frame, onMap: Words): KeyEntry {
  const { map, fonts, type } = column;
  const { own, contents, exits } = describePlace(column, frame);
  const isRole = ({ topic, value }: Fact): boolean =>
    topic === 'mark' && ['entry', 'goal'].includes(value);
  const told = keeping(printed(own), (fact) => !isRole(fact));
  const inner = narrowed(column, HANG);
  const summary = [...summaryWords(inner, told.facts, frame), ...onMap];
  const blocks = [
    indented(
      [
        ...paragraph(fonts, summary, type.quiet, inner.width),
        ...particularStrips(inner, told.facts, frame),
      ],
      HANG,
    ),
    indented(sideStrips(inner, told, frame), HANG),
    ...contents.map((thing) => entryStrips(column, thing, frame)),
    ...exits.map((exit) => exitStrips(column, exit, frame)),
  ];
  const roles = writeMarks(own.facts.filter(isRole));
  const aside: Run = { ...type.quiet, face: 'italic', text: roles && `  ${roles}` };
  const again = `${frame.number} ${shortened(fonts, nameOf(map, frame.id), type.quiet, column.width - 90)}, continued`;
  return {
    blocks,
    heading: (width) => headingOf({ ...column, width }, frame, frameLevel(map, frame.id), aside),
    continued: stacked([...paragraph(fonts, [again], type.quiet, column.width), space(2)]),
  };
}

/** What holds throughout a node. Its captions are left out where its map has them. */
export function nodeBlocks(column: Column, node: MapNode, withCaptions: boolean): Strip[][] {
  const { own, contents, exits } = describePlace(column, node);
  const { facts } = printed(own);
  const here = { node: node.id };
  const entries = [...contents, ...exits].filter(
    ({ id }) => withCaptions || !(id && isIdOf('captions', id)),
  );
  return [
    body(column, summaryWords(column, facts, here)),
    particularStrips(column, facts, here),
    ...entries.map((entry) => entryStrips(column, entry, here)),
  ];
}
