import type { ElementId, PlaceId } from '../model/ids';

/** A place that a fact speaks of, which a page can number and link. */
export interface Mention {
  place: PlaceId;
  name: string;
}
export type Phrase = readonly (string | Mention)[];

/**
 * What a fact is about. A `mark` is a word or two with no label, such as `hidden`. `read-aloud` and
 * `prose` hold Markdown, and all else is plain text.
 */
export type Topic =
  'mark' | 'number' | 'detail' | 'read-aloud' | 'prose' | 'quality' | 'lock' | 'hazard' | 'ruleset';

/** One thing that can be said of an element, whether the GM wrote it or it is worked out. */
export interface Fact {
  topic: Topic;
  label: string;
  value: string;
  /** The value again, where it speaks of places. */
  phrase?: Phrase;
  /** Why it is so, where it is worked out from the rules. */
  reason?: string;
  /** Set where the game is silent or unclear and we chose; a house rule can be changed per map. */
  ruling?: 'ruling' | 'house rule';
  /** Seldom needed, so a tooltip or a short listing leaves it out. */
  minor?: boolean;
  /** It follows from the level alone, or is said of something nearby, so a page need not repeat it. */
  routine?: boolean;
  /** Only the GM may know a fact that lacks this. */
  forPlayers?: boolean;
  /** What there is to tick off in play, by the caption of each box. */
  boxes?: readonly string[];
}

export interface FactGroup {
  title: string;
  facts: Fact[];
}

/** All that can be said of an element, with no layout in it. */
export interface Description {
  /** Absent for the adventure itself. */
  id: ElementId | undefined;
  title: Phrase;
  facts: Fact[];
  /** What differs by direction, or from end to end. */
  sides: FactGroup[];
}

export function plainly(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : part.name)).join('');
}

/** `Label: value`, or the value alone. */
export function writeFact({ label, value }: Fact): string {
  return label ? `${label}: ${value}` : value;
}

export function factsAbout(facts: readonly Fact[], ...topics: Topic[]): Fact[] {
  return facts.filter(({ topic }) => topics.includes(topic));
}

/** `entry, hidden` */
export function writeMarks(facts: readonly Fact[]): string {
  return factsAbout(facts, 'mark')
    .map(({ value }) => value)
    .join(', ');
}

/** The same description with only some of its facts. */
export function keeping(description: Description, wanted: (fact: Fact) => unknown): Description {
  const sides = description.sides.map(({ title, facts }) => ({
    title,
    facts: facts.filter(wanted),
  }));
  return {
    ...description,
    facts: description.facts.filter(wanted),
    sides: sides.filter(({ facts }) => facts.length > 0),
  };
}
