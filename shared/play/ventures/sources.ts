import type { Detail } from '../../model/contents';
import {
  isIdOf,
  type ItemId,
  type OccupantId,
  type PlaceId,
  type VerticeId,
} from '../../model/ids';
import { allOf, itemsWith, occupantsIn, verticesAt } from '../../model/lookup';
import { nameOf } from '../../model/map';
import { occupantNumbers } from '../../rules/contents';
import { levelOfPlace, levelRolled, verticeLevel } from '../../rules/levels';
import { standingOf } from '../casualties';
import { frameAt, type PlayState } from '../state';

/** Something that can be salvaged, once. */
export interface Source {
  id: VerticeId | ItemId | OccupantId | PlaceId;
  name: string;
  level: number;
  /** What the GM wrote that it yields. */
  printed: string;
  /** It is there to be salvaged. Of the others, it is only possible. */
  isPlain: boolean;
}

/** The sentences of a text from the first that speaks of salvage to the end of its line. */
function saidIn(...texts: string[]): string {
  const line = texts.flatMap((text) => text.split('\n')).find((each) => /salvag/i.test(each));
  const sentences = line?.split(/(?<=\.) /) ?? [];
  return sentences.slice(sentences.findIndex((each) => /salvag/i.test(each))).join(' ');
}

function labelled(details: readonly Detail[]): string {
  return details.find(({ label }) => /^(salvage|loot)/i.test(label))?.text ?? '';
}

/** `Salvage (7)`, `salvage source, level 7` or `difficulty 7` */
function levelIn(printed: string): number | undefined {
  const stated = /(?:^\(|difficulty |salvag\w*(?: source)?[ ,:*]*(?:\(|\(?level ))(\d{1,2})\b/i;
  const digits = stated.exec(printed)?.[1];
  return digits === undefined ? undefined : levelRolled(Number(digits));
}

type Found = Omit<Source, 'name'>;

function verticesNear({ map }: PlayState, place: PlaceId | undefined): Found[] {
  const frame = frameAt(map, place)?.id;
  const near = frame ? verticesAt(map, frame) : [];
  const atLarge = place ? [] : allOf(map, 'vertices').filter(({ standsIn }) => !standsIn);
  return [...near, ...atLarge].flatMap((vertice) => {
    const { id, notes, realSide, repair, standsIn, rumoured } = vertice;
    const printed = saidIn(notes, realSide, repair);
    // Its machinery is on its real side.
    const isPlain = printed !== '' && standsIn === place;
    return rumoured ? [] : { id, level: verticeLevel(map, vertice), printed, isPlain };
  });
}

function contentsAt(state: PlayState, place: PlaceId): Found[] {
  const { map, discovered } = state;
  const level = levelOfPlace(map, place);
  const items = (isIdOf('frames', place) ? itemsWith(map, place) : []).flatMap((item) => {
    const printed = labelled(item.details) || saidIn(item.notes);
    const isSource = item.kind === 'installation' || printed !== '';
    if (!isSource || item.rumoured || discovered.has(item.id)) return [];
    return { id: item.id, level: item.level ?? level, printed, isPlain: true };
  });
  const husks = occupantsIn(map, place).flatMap((occupant) => {
    const { id, kind, details, rumoured } = occupant;
    if (rumoured || (kind !== 'husk' && standingOf(state, id) > 0)) return [];
    const printed = labelled(details);
    const isPlain = kind === 'husk' || printed !== '';
    return { id, level: occupantNumbers(map, occupant).level, printed, isPlain };
  });
  const printed = saidIn(frameAt(map, place)?.notes ?? '');
  return [...items, ...husks, { id: place, level, printed, isPlain: printed !== '' }];
}

/** What has not had its roll, the plain ones first. With no place, the vertices that stand in none. */
export function sourcesAt(state: PlayState, place: PlaceId | undefined): Source[] {
  const marks = [...state.effects.values()].filter(({ mark }) => mark === 'salvaged');
  return [...(place ? contentsAt(state, place) : []), ...verticesNear(state, place)]
    .filter(({ id }) => !marks.some(({ about }) => about === id))
    .map((found) => ({
      ...found,
      name: nameOf(state.map, found.id),
      level: levelIn(found.printed) ?? found.level,
    }))
    .toSorted((a, b) => Number(b.isPlain) - Number(a.isPlain));
}
