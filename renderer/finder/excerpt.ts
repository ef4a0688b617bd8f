import type { Range } from '../../shared/text/find';

/** A match, and the words round it. */
export interface Excerpt {
  before: string;
  matched: string;
  after: string;
}

/** How many characters are quoted before a match and after it, at most. */
const [LEAD, TAIL] = [36, 120];

export function excerptOf(text: string, { from, to }: Range): Excerpt {
  const start = from > LEAD ? Math.min(from, text.indexOf(' ', from - LEAD) + 1 || from) : 0;
  return {
    before: (start > 0 ? '…' : '') + text.slice(start, from),
    matched: text.slice(from, to),
    after: text.slice(to, to + TAIL),
  };
}
