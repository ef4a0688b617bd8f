import type { Result } from '../base/result';
import type { Check } from '../checks/check';
import type { Edit } from '../edits/edit';
import type { Collection, ElementId } from '../model/ids';
import type { Barrier, Conduit } from '../model/links';
import type { AtlasMap, MapHeader } from '../model/map';
import type { Frame } from '../model/places';
import { readFields, type Fields, type Values } from './field';

export type RulesetData = MapHeader['rulesets'][string];

/** What can hold a ruleset's fields. */
export type Holder = 'map' | Collection | 'qualities';

export interface RulesetLine {
  label: string;
  text: string;
  /** Tick boxes to follow the text, by their captions. */
  boxes?: string[];
}

/** A row of cards. One with an edit can be clicked. */
export interface Hand {
  label: string;
  cards: { face: string; caption: string; play?: Edit }[];
}

export interface Working {
  hands?: Hand[];
  lines: RulesetLine[];
  /** What is wrong with the inputs, by field. */
  faults?: Partial<Record<string, string>>;
  /** To light on the map. */
  route?: ElementId[];
  /** Offered as buttons, under their labels. */
  edits?: Edit[];
}

export interface Calculator {
  title: string;
  fields: Fields;
  work(map: AtlasMap, raw: unknown): Working;
}

export function calculator<F extends Fields>(
  title: string,
  fields: F,
  work: (map: AtlasMap, values: Values<F>) => Working,
): Calculator {
  return { title, fields, work: (map, raw) => work(map, readFields(fields, raw)) };
}

/** One player at the table, with what the ruleset keeps for them. */
export interface Seat {
  name: string;
  /** Their place in the set-up's list, if they are in it. */
  listed: number | undefined;
  data: RulesetData;
}

/** How something done at the table asks the GM for what it needs. */
export interface Asker {
  choose<T extends { id: string | number; name: string }>(
    label: string,
    options: readonly T[],
    usual?: string | number,
  ): T | undefined;
  number(label: string, usual: number, min: number, max: number): number;
}

/** Something that one player does or suffers. It gives the fields that change, and a line for the log. */
export interface Deed {
  title: string;
  run(ask: Asker): Result<{ data: RulesetData; line: string }>;
}

/** What stands under a character's name. */
export interface SeatRow {
  /** Each opens its deeds. */
  parts: { text: string; tip?: string; ailing?: boolean; deeds: Deed[] }[];
  cards?: Hand['cards'];
}

/** What changes at the table, and so is kept in the log. The map holds how it stood at the start. */
export interface Tabletop {
  seats(map: AtlasMap): Seat[];
  /** What is nobody's own. */
  shared?(map: AtlasMap): RulesetData;
  /** The map's data with these in place of its own, for the calculators and checks to read. */
  laidOver?(map: AtlasMap, seats: readonly Seat[], shared: RulesetData): RulesetData;
  /** `map` has been laid over, and `at` is the seat's place at the table. */
  row(map: AtlasMap, seat: Seat, at: number): SeatRow;
}

/** Another game played on the same map. It only adds; nothing else knows it by name. */
export interface Ruleset {
  /** Its data is stored under this. */
  id: string;
  name: string;
  summary: string;
  fields: Partial<Record<Holder, Fields>>;
  checks: readonly Check[];
  calculators: readonly Calculator[];
  tabletop: Tabletop;
  /** For the inspector, `show` and the GM's booklet. With no subject, for the whole map. */
  lines(map: AtlasMap, subject: ElementId | undefined): RulesetLine[];
  /** A few characters for a frame's card. */
  badge?(map: AtlasMap, frame: Frame): string;
  /** Whether to draw the barrier as guarded. */
  guards?(barrier: Barrier): boolean;
  /** From 1 to 5. */
  conduitWeight?(conduit: Conduit): number | undefined;
}

export function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
