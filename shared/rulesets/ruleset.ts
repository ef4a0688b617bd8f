import type { Check } from '../checks/check';
import type { Edit } from '../edits/edit';
import type { Collection, ElementId } from '../model/ids';
import type { Barrier, Conduit } from '../model/links';
import type { AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { readFields, type Fields, type Values } from './field';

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

/** Another game played on the same map. It only adds; nothing else knows it by name. */
export interface Ruleset {
  /** Its data is stored under this. */
  id: string;
  name: string;
  summary: string;
  fields: Partial<Record<Holder, Fields>>;
  checks: readonly Check[];
  calculators: readonly Calculator[];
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
