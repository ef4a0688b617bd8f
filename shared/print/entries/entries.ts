import { nodeFacts } from '../../describe/place-facts';
import {
  barriersAt,
  conduitsAt,
  itemsWith,
  keysWith,
  occupantsIn,
  verticesIn,
} from '../../model/lookup';
import { nameOf } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { DIRECTIONS, isPassable } from '../../rules/barriers';
import { isEntryFrame } from '../../rules/entry-frames';
import { frameNumbers, nodeNumbers } from '../../rules/places';
import { writeCount } from '../../rules/wording';
import { capitalised } from '../../text/wording';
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
import {
  body,
  bold,
  HANG,
  labelled,
  marked,
  narrowed,
  placeWords,
  rulesetStrips,
  sentences,
  tickBoxes,
  type Column,
} from './column';
import { itemStrips, keyStrips, occupantStrips, qualityStrips } from './contents';
import { glitchStrips, lockOddities, lockStrips, roll } from './locks';
import { prose, readAloud, textsOf } from './prose';
import { barrierStrips, conduitStrips, verticeStrips } from './ways';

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
    textAt(roll(level), width - 38, baseline, { ...type.body, face: 'bold' }, 1),
    placed(box, width - 31, baseline),
    textAt('seen', width, baseline, type.quiet, 1),
  ];
  if (forGm) lines[0]?.items.push(...status);
  return [
    stacked([{ height: 3, items: [rule(0, 0.4, width, inks.accent, 0.8)] }, ...lines.slice(0, 1)]),
    ...lines.slice(1),
  ];
}

function traitsOf(column: Column, frame: Frame, notice: number | undefined): Words {
  const many = writeCount(frame);
  const traits = sentences(
    notice !== undefined && `Hidden: notice ${roll(notice)}`,
    frame.rumoured && 'Only rumoured',
    many && `Stands for ${many} frames`,
    frame.allAdjacent && 'Those in it are all adjacent',
    frame.transparent && 'Transparent',
    frame.oneWaySight && 'Cannot be seen out of',
    frame.moving && 'Moving',
    frame.cramped && 'Too small for large vehicles',
    frame.heldBy && `Held by ${frame.heldBy}`,
  );
  const parent = frame.parent
    ? placeWords(column, frame.parent, frame).map((run) => ({ ...run, face: 'regular' as const }))
    : [];
  return [traits, ...(frame.parent ? ['Inside ', ...parent, '. '] : [])];
}

function ownLockStrips(column: Column, frame: Frame): Strip[] {
  const { arrivalLock, departureLock } = frameNumbers(column.map, frame);
  const lock = frame.lock && (frame.lock.stops === 'departure' ? departureLock : arrivalLock);
  if (!frame.lock || !lock) return [];
  const against = { both: 'entry and exit', arrival: 'entry', departure: 'exit' }[frame.lock.stops];
  // Each barrier that leads here gives the numbers, where there is one.
  const isExplained = barriersAt(column.map, frame.id).some((barrier) =>
    DIRECTIONS.some((direction) => isPassable(barrier, direction)),
  );
  return marked(column, 'locked', (inner) => [
    ...body(inner, [
      bold(`Frame locked\u00a0${lock.level} `),
      sentences(`against ${against}`),
      lockOddities(frame.lock),
    ]),
    ...(isExplained ? [] : lockStrips(inner, lock, frame)),
  ]);
}

/** `onMap` says which map shows it, where its node has several. */
export function frameEntry(column: Column, frame: Frame, onMap: Words): KeyEntry {
  const { map, fonts, type } = column;
  const { level, notice } = frameNumbers(map, frame);
  const inner = narrowed(column, HANG);
  const { ejects } = frame;
  const description = [
    ...paragraph(fonts, [...traitsOf(column, frame, notice), ...onMap], type.quiet, inner.width),
    ...prose(inner, capitalised(frame.environment)),
    ...textsOf(inner, frame),
  ];
  const particulars = [
    ...frame.features.flatMap((feature) => labelled(inner, 'Feature', feature)),
    ...labelled(inner, 'Countdown', frame.countdown),
    ...(ejects
      ? labelled(
          inner,
          'Ejects',
          'to ',
          ...placeWords(column, ejects.to, frame),
          ejects.when && `: ${ejects.when}`,
        )
      : []),
    ...glitchStrips(inner, frame.glitch, level),
    ...rulesetStrips(inner, frame.id),
  ];
  const farNumber = (ends: { from: Frame['id']; to: Frame['id'] }): number =>
    map.frames[ends.from === frame.id ? ends.to : ends.from]?.number ?? 0;
  const blocks = [
    indented(description, HANG),
    indented(particulars, HANG),
    ownLockStrips(column, frame),
    ...frame.qualities.map((quality) => qualityStrips(column, [quality], level)),
    ...occupantsIn(map, frame.id).map((occupant) => occupantStrips(column, occupant)),
    ...keysWith(map, frame.id).map((key) => keyStrips(column, key)),
    ...itemsWith(map, frame.id).map((item) => itemStrips(column, item)),
    ...verticesIn(map, frame.id).map((vertice) => verticeStrips(column, vertice, frame)),
    ...barriersAt(map, frame.id)
      .toSorted((a, b) => farNumber(a) - farNumber(b))
      .map((barrier) => barrierStrips(column, barrier, frame)),
    ...conduitsAt(map, frame.id).map((conduit) => conduitStrips(column, conduit, frame.id, frame)),
  ];
  const roles = [isEntryFrame(map, frame.id) && 'entry', frame.goal && 'goal'].filter(Boolean);
  const aside: Run = {
    ...type.quiet,
    face: 'italic',
    text: roles.length ? `  ${roles.join(', ')}` : '',
  };
  const again = `${frame.number} ${shortened(fonts, nameOf(map, frame.id), type.quiet, column.width - 90)}, continued`;
  return {
    blocks,
    heading: (width) => headingOf({ ...column, width }, frame, level, aside),
    continued: stacked([...paragraph(fonts, [again], type.quiet, column.width), space(2)]),
  };
}

/** What holds throughout a node. */
export function nodeBlocks(column: Column, node: MapNode): Strip[][] {
  const { map, forGm } = column;
  const here = { node: node.id };
  const { lock } = nodeNumbers(map, node);
  const layerRules = forGm && node.ancientLayer ? nodeFacts(map, node).slice(1) : [];
  const locked =
    lock &&
    marked(column, 'locked', (inner) => [
      ...body(inner, [
        bold(`Node locked\u00a0${lock.level} `),
        'but for its entry frames. ',
        lockOddities(node.lock),
      ]),
      ...lockStrips(inner, lock, here),
    ]);
  return [
    readAloud(column, node.readAloud),
    textsOf(column, { ...node, readAloud: '' }),
    ...layerRules.map(({ label, value }) => labelled(column, label, value)),
    glitchStrips(column, node.glitch, node.level),
    rulesetStrips(column, node.id),
    locked ?? [],
    qualityStrips(column, node.qualities, undefined),
    ...occupantsIn(map, node.id).map((occupant) => occupantStrips(column, occupant)),
    ...conduitsAt(map, node.id).map((conduit) => conduitStrips(column, conduit, node.id, here)),
  ];
}
