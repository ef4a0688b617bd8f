import { countBy, partition } from 'es-toolkit';
import { askingFacts } from '../../shared/describe/adventure-facts';
import { castOf, describeMember } from '../../shared/describe/cast';
import { describeAdventure, describeElement } from '../../shared/describe/describe';
import { contentsOf } from '../../shared/describe/describe-place';
import { plainly, writeFact, writeMarks, type FactGroup } from '../../shared/describe/fact';
import {
  isA,
  type ElementId,
  type FrameId,
  type NodeId,
  type PlaceId,
} from '../../shared/model/ids';
import type { Barrier } from '../../shared/model/links';
import { allOf, framesOf, storyOrder } from '../../shared/model/lookup';
import {
  allElements,
  nameOf,
  titleOf,
  type AtlasMap,
  type MapElement,
} from '../../shared/model/map';
import { isReal, kindWord } from '../../shared/model/real-world';
import { frameOfKey } from '../../shared/rules/key-places';
import { counted } from '../../shared/text/wording';
import { frameNames } from './frame-names';

/** The map as an indented list. With `why`, each number is followed by its reason. */
export function showText(map: AtlasMap, why: boolean): string {
  const { labelOf } = frameNames(map);
  const lines: string[] = [];
  function say(depth: number, text: string): void {
    for (const line of text.trim().split('\n')) lines.push(('  '.repeat(depth) + line).trimEnd());
  }

  function list(depth: number, { title, facts }: FactGroup): void {
    const marks = writeMarks(facts);
    say(depth, title + (marks && ` (${marks})`));
    for (const fact of facts.filter(({ topic }) => topic !== 'mark')) {
      say(depth + 1, writeFact(fact) + (fact.ruling ? ` [${fact.ruling}]` : ''));
      if (why && fact.reason) say(depth + 2, fact.reason);
    }
  }

  function entry(depth: number, element: MapElement, title?: string): void {
    const description = describeElement(map, element);
    list(depth, { title: title ?? plainly(description.title), facts: description.facts });
    for (const side of description.sides) list(depth + 1, side);
  }

  function contents(depth: number, place: PlaceId): void {
    for (const thing of contentsOf(map, place)) if (!isA(thing, 'keys')) entry(depth, thing);
  }

  function frames(node: NodeId | undefined): void {
    for (const frame of framesOf(map, node)) {
      entry(1, frame, `${frame.number}. ${labelOf(frame.id)}`);
      contents(2, frame.id);
    }
  }

  function section<T extends MapElement>(
    heading: string,
    elements: readonly T[],
    titleFor?: (element: T) => string,
  ): void {
    if (elements.length > 0) lines.push('', heading);
    for (const element of elements) entry(1, element, titleFor?.(element));
  }

  const placed = (id: ElementId, frame: FrameId | undefined): string =>
    `${nameOf(map, id)}, in ${frame ? labelOf(frame) : 'no frame'}`;
  const kinds = ['node', 'frame', 'barrier', 'conduit', 'vertice', 'key'] as const;
  const tally = countBy(allElements(map), ({ id }) => kindWord(map, id));
  const counts = [
    ...kinds,
    ...['real place', 'area', 'way', 'chapter'].filter((kind) => tally[kind]),
  ]
    .map((kind) => counted(tally[kind] ?? 0, kind))
    .join(', ');
  list(0, { title: `${titleOf(map)}\n${counts}`, facts: describeAdventure(map).facts });
  for (const part of storyOrder(map)) {
    lines.push('');
    entry(0, part, isA(part, 'chapters') ? `${nameOf(map, part.id)} (chapter)` : undefined);
    if (isA(part, 'chapters')) continue;
    contents(1, part.id);
    frames(part.id);
  }
  if (framesOf(map, undefined).length > 0) lines.push('', 'Loose frames');
  frames(undefined);
  const [ways, barriers] = partition(allOf(map, 'barriers'), ({ id }) => isReal(map, id));
  const between = ({ name, from, to }: Barrier): string =>
    `${name && `${name}: `}${labelOf(from)} – ${labelOf(to)}`;
  section('Ways in the real world', ways, between);
  section('Barriers', barriers, between);
  section('Conduits', allOf(map, 'conduits'));
  section('Vertices', allOf(map, 'vertices'), ({ id, frame }) => placed(id, frame));
  section('Keys', allOf(map, 'keys'), (key) => placed(key.id, frameOfKey(map, key)));
  section(
    'Off the map',
    contentsOf(map, undefined).filter((thing) => !isA(thing, 'keys')),
  );
  if (castOf(map).length > 0) lines.push('', 'Cast');
  for (const member of castOf(map)) list(1, describeMember(member));
  section('Notes', [...allOf(map, 'captions'), ...allOf(map, 'planes'), ...allOf(map, 'waivers')]);
  lines.push('');
  list(0, { title: 'Asking the datasphere', facts: askingFacts() });
  return lines.join('\n');
}
