import { asClause, capitalised } from '../../text/wording';
import { levelTo, type Scale } from './numbers';
import { FINDING, readTrap } from './traps';
import type { Hoard } from './treasure';

// donjon writes each line from a template, so each is read whole.

const TRAP = /DC \d+ to find, DC \d+ to disable/;
/** Scenery is rolled anew. These words mark the clauses that do something, or say something. */
const TELLING = /\b(?:whomever|whoever|when|if|magical|scrawled)\b/i;
const BETWEEN_CLAUSES = /(?<!"[^"]{0,200}), and |(?<="[^"]{0,200}"[^"]{0,200}), and /;
const WANDERER = /; (?:trivial|easy|medium|hard|deadly), [\d,]+ xp/i;
const LABELLED = /^(?:Monster|Floor|Walls|Illumination|Temperature): /;
const DOOR = /\b(?:Door|Portcullis) \([^()]{0,80}\d hp\)|\bArchway$/;

export interface Finder {
  scale: Scale;
  /** The GM has been at the text, so a line that is not recognised may be theirs. */
  isEdited?: boolean;
  hoard?: Hoard | undefined;
  /** Takes a hazard, in words, where there is a better place for it than the notes. */
  addHazard?: ((words: string) => void) | undefined;
}

/** What a line of donjon's leaves in the notes: final words, words still to convert, or nothing. */
export function readStockLine(
  line: string,
  { scale, hoard, addHazard, isEdited }: Finder,
): { final: string } | { rest: string } {
  if (TRAP.test(line)) {
    const { inWords } = readTrap(line, scale);
    addHazard?.(inWords);
    return { final: addHazard ? '' : inWords };
  }
  if (line.startsWith('Hidden treasure:')) {
    const [finding, opening] = [levelTo(FINDING, line, scale), levelTo('unlock', line, scale)];
    const guards = [
      finding && `hidden (level ${finding} to find)`,
      opening && `sealed (level ${opening} to open)`,
    ].filter(Boolean);
    return { final: guards.length > 0 ? `A cache here is ${guards.join(' and ')}.` : '' };
  }
  if (hoard && /^(?:Treasure: |\d+ [csegp]p\b)/.test(line)) {
    hoard.addList(line);
    return { final: '' };
  }
  if (LABELLED.test(line) || DOOR.test(line)) return { final: '' };
  if (line === 'Wandering monsters:') return { final: 'Wandering creatures:' };
  if (/^\d+\. /.test(line)) return { rest: line.replace(WANDERER, '') };
  if (isEdited) return { rest: line };
  const telling = line.split(BETWEEN_CLAUSES).filter((clause) => TELLING.test(clause));
  if (telling.length === 0) return { final: '' };
  return { rest: `${capitalised(asClause(telling.join(', and ')))}.` };
}
