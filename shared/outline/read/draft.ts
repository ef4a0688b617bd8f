import { closest, distance } from 'fastest-levenshtein';
import type { ReportEntry } from '../../file/report';
import type { ElementId, FrameId, KeyId, NodeId, OccupantId, PlaneId } from '../../model/ids';
import { emptyMap, type AtlasMap } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import type { Chapter } from '../../model/story';
import { plainName, wordKey } from '../../text/escapes';
import { Names } from '../names';
import type { Line } from './lines';
import type { Section } from './sections';

/** A `##` heading: a node, or the loose frames. */
export interface Region {
  node: MapNode | undefined;
  frames: Names<FrameId>;
  first?: FrameId;
}

/** Where in the outline something was written. The title and a chapter have neither region nor frame. */
export interface Place {
  section: Section;
  region?: Region;
  frame?: Frame;
  /** What the frame is keyed by: `12`, `B4`. */
  key?: string | undefined;
  chapter?: Chapter;
  creatures: Names<OccupantId>;
}

/** An outline being read. */
export interface Draft {
  map: AtlasMap;
  report: ReportEntry[];
  regions: Names<Region>;
  regionOf: Map<NodeId, Region>;
  /** The line of each heading, by the names that a link may have for it. */
  addresses: Map<string, number>;
  frames: Names<FrameId>;
  /** Nodes and frames together, to find the nearest name in. */
  places: Names<ElementId>;
  keys: Names<KeyId>;
  creatures: Names<OccupantId>;
  planes: Names<PlaneId>;
  /** The element that each line made. */
  madeAt: Map<number, ElementId>;
  /** Names with the number or markup that they were written with, by which a second import knows them. */
  writtenNames: Map<ElementId, string>;
  /** Work that needs every name to be known. */
  later: (() => void)[];
}

export function newDraft(): Draft {
  return {
    map: emptyMap(),
    report: [],
    regions: new Names(),
    regionOf: new Map(),
    addresses: new Map(),
    frames: new Names(),
    places: new Names(),
    keys: new Names(),
    creatures: new Names(),
    planes: new Names(),
    madeAt: new Map(),
    writtenNames: new Map(),
    later: [],
  };
}

export function noteWrittenName(draft: Draft, id: ElementId, written: string, kept: string): void {
  if (written !== kept) draft.writtenNames.set(id, plainName(written));
}

export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

export const UNREAD = 'Lines that look like notation, but stay in the notes';

export function keepInNotes(
  draft: Draft,
  place: Place,
  kept: Line,
  why: string,
  cause = UNREAD,
): void {
  place.section.notes.push({ line: kept.line, text: kept.text });
  draft.report.push({
    kind: 'not-understood',
    cause,
    line: kept.line,
    message: `${why} It stays in the notes.`,
  });
}

/** Past this many entries the text is hardly an outline, and the search would only cost time. */
const MAX_SUGGESTIONS = 500;

export function maySuggest({ report }: Draft): boolean {
  return report.length < MAX_SUGGESTIONS;
}

export function suggestName<T>(draft: Draft, names: Names<T>, raw: string): string {
  const nearest = maySuggest(draft) ? names.nearest(raw) : undefined;
  return nearest ? ` The nearest name is ${quoted(nearest)}.` : '';
}

const LIKELY_WORDS = new Map(
  Object.entries({
    barrier: 'door exit gate passage link to path',
    conduit: 'portal tunnel',
    vertice: 'vertex',
    creature: 'monster npc enemy foe daemon ghost guard',
    item: 'loot treasure cypher artifact artefact oddity',
    environment: 'description scenery smell sound env',
    quality: 'effect trap hazard',
    hidden: 'secret',
    entry: 'entrance start',
    closed: 'shut unlocked',
  }).flatMap(([meant, typed]) => typed.split(' ').map((word) => [word, meant] as const)),
);

/** The word of the notation that a typed one is a synonym or a misspelling of. */
export function likelyWord(typed: string, known: string[]): string | undefined {
  const word = wordKey(typed.slice(0, 40).replace(/[:\d].*/, ''));
  const synonym = LIKELY_WORDS.get(word) ?? LIKELY_WORDS.get(word.replace(/s$/, ''));
  if (synonym && known.includes(synonym)) return synonym;
  const nearest = closest(word, known);
  const slack = word.length > 7 ? 3 : word.length > 4 ? 2 : 1;
  return word.length > 2 && distance(word, nearest) <= slack ? nearest : undefined;
}

export function isMisspelt(typed: string, known: string[]): boolean {
  return typed.length > 4 && distance(typed, closest(typed, known)) === 1;
}

export function suggestWord(draft: Draft, typed: string, known: string[]): string {
  const word = maySuggest(draft) ? likelyWord(typed, known) : undefined;
  return word ? ` Did you mean “${word}”?` : '';
}
