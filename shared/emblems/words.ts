import table from '../../assets/emblems/words.json' with { type: 'json' };

export interface Meaning {
  /** How much the word tells about a place: “eel” more than “gallery”, and that more than “old”. */
  weight: number;
  icons: readonly string[];
}

/** The weight of a word for a usual kind of place. */
export const COMMON = 1;

/** In the table, words that mean the same share a line. A phrase has two words at most. */
export const MEANINGS: ReadonlyMap<string, Meaning> = new Map(
  [table.faint, table.common, table.telling].flatMap((lines, weight) =>
    Object.entries(lines).flatMap(([words, icons]) =>
      words.split(', ').map((word) => [word, { weight, icons }] as const),
    ),
  ),
);

/** The part of the set that suits the Ninth World and dungeons. */
export const SUGGESTED_ICONS: ReadonlySet<string> = new Set(
  [...MEANINGS.values()].flatMap(({ icons }) => icons),
);
