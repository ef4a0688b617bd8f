import { splitNumber } from '../../text/escapes';

/** What a room is keyed by: the `B4` of `B4 - Crypt`. */
export interface Label {
  /** As it is written, without any “Area”. */
  key: string;
  /** “Cave” or “Hex” before the key. “Room”, “Area” and “Location” say no more than a frame does. */
  kind?: string | undefined;
  /** A part of a room, such as `2a`, has none of its own. */
  number: number | undefined;
  /** What is left of the heading. It is all of it for `Room 3`. */
  name: string;
  /** `3 Goblins` is a room only among other numbered rooms. */
  isSure: boolean;
}

export const ROOM_WORD = '(?:area|room|rm|location|chamber|cave|zone|site|space|hex)';
export const KEY = String.raw`(?:[a-z]{1,2}-?)?\d{1,4}(?:[.-]\d{1,3}){0,2}[a-z]?`;

const DIVIDER = String.raw`(?<divider> ?(?:[.):\]|]+|[-–—_]+)(?: [-–—])? ?)`;
const ORNAMENT = String.raw`[\p{Extended_Pictographic}\p{Mn} ]{0,8}`;
const FORMS = [
  String.raw`^${ORNAMENT}(?<word>${ROOM_WORD}\.? ?)?[#§([]?(?<key>${KEY})(?![.-]?\d)(?:${DIVIDER}| |$)(?<name>.*)`,
  String.raw`^(?<word>${ROOM_WORD} )?\(?(?<key>[a-z]|[ivx]{2,6})(?:[.):](?: |$)| [-–—] |$)(?<name>.*)`,
  String.raw`^(?<name>.+?) [([](?<word>${ROOM_WORD} )?#?(?<key>${KEY})[)\]]$`,
].map((form) => new RegExp(form, 'iu'));

const DIE_OR_COUNT = /^(?:d(?:4|6|8|10|12|20|66|100)|x\d+)$/;
const LONGEST = 300;
const ROMAN = new Map(Object.entries({ i: 1, v: 5, x: 10 }));

/** `A` and `IV` give none here: whether `I` is a letter or a numeral depends on its neighbours. */
function numberOf(key: string): number | undefined {
  return Number(/\d+$/.exec(key)?.[0]) || undefined;
}

/** The value of a key such as `IV`. */
export function romanValue(key: string): number | undefined {
  const digits = [...key.toLowerCase()].map((letter) => ROMAN.get(letter) ?? NaN);
  const value = digits.reduce(
    (sum, digit, at) => sum + (digit < (digits[at + 1] ?? 0) ? -digit : digit),
    0,
  );
  return value || undefined;
}

/** What two spellings of one key have in common. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/(?<=[a-z])-|(?<!\d)0+(?=\d)/g, '');
}

/** A label as the notation has it, which leaves no doubt. */
export function statedLabel(heading: string): Label | undefined {
  const split = splitNumber(heading);
  const key = split && /[A-Z]{0,2}\d+[a-z]?/.exec(heading)?.[0];
  return split && key ? { key, number: numberOf(key), name: split.name, isSure: true } : undefined;
}

/** A label in any of the ways that GMs write them. */
export function readLabel(heading: string): Label | undefined {
  const stated = statedLabel(heading);
  if (stated || heading.length > LONGEST) return stated;
  for (const form of FORMS) {
    const { word, key, divider = '', name } = form.exec(heading)?.groups ?? {};
    if (!key || DIE_OR_COUNT.test(key) || /^\d+$/.test(name ?? '')) continue;
    // The hyphen of `10-foot Pit` divides nothing.
    const isSure = Boolean(word) || /[^-_]/.test(divider);
    const kind = word?.replace(/^(?:area|room|rm|location)\b.*|\W+$/i, '');
    return { key, kind, number: numberOf(key), name: name?.trim() || heading, isSure };
  }
  return undefined;
}
