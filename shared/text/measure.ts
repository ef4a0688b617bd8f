/** Noto Sans in three faces, and Jura for display. */
export type MapFace = 'regular' | 'bold' | 'italic' | 'display';

/** How wide a line of text is, in the units of its size. */
export type Measure = (text: string, size: number, face: MapFace) => number;

// Advances in hundredths of an em, rounded up, from the space to the tilde.
const REGULAR = [
  26, 27, 41, 65, 58, 84, 74, 23, 30, 30, 56, 58, 27, 33, 27, 38, 58, 58, 58, 58, 58, 58, 58, 58,
  58, 58, 27, 27, 58, 58, 58, 44, 90, 64, 65, 64, 73, 56, 52, 73, 75, 34, 28, 62, 53, 91, 76, 79,
  61, 79, 63, 55, 56, 74, 60, 93, 59, 57, 58, 33, 38, 33, 58, 45, 29, 57, 62, 48, 62, 57, 35, 62,
  62, 26, 26, 54, 26, 94, 62, 61, 62, 62, 42, 48, 37, 62, 51, 79, 53, 51, 47, 38, 56, 38, 58,
];
const BOLD = [
  26, 29, 48, 65, 58, 91, 75, 27, 34, 34, 55, 58, 29, 32, 29, 42, 58, 58, 58, 58, 58, 58, 58, 58,
  58, 58, 29, 29, 58, 58, 58, 48, 90, 70, 67, 65, 74, 56, 55, 73, 77, 39, 34, 67, 56, 95, 82, 80,
  63, 80, 66, 56, 58, 76, 65, 97, 67, 63, 58, 34, 42, 34, 58, 42, 37, 60, 64, 52, 64, 60, 39, 64,
  65, 30, 30, 62, 30, 98, 65, 63, 64, 64, 45, 51, 44, 65, 58, 86, 58, 58, 50, 40, 56, 40, 58,
];
const ITALIC = [
  26, 27, 40, 65, 56, 80, 68, 22, 29, 29, 56, 58, 26, 32, 26, 36, 56, 56, 56, 56, 56, 56, 56, 56,
  56, 56, 26, 26, 58, 58, 58, 43, 85, 57, 60, 59, 67, 52, 48, 68, 68, 33, 28, 57, 48, 85, 71, 73,
  57, 73, 58, 51, 51, 68, 56, 86, 53, 51, 54, 29, 36, 29, 58, 40, 28, 57, 58, 46, 58, 50, 32, 58,
  58, 26, 26, 50, 26, 88, 58, 57, 58, 58, 40, 44, 34, 58, 47, 73, 49, 47, 45, 35, 56, 35, 58,
];
const DISPLAY = [
  32, 27, 40, 63, 68, 88, 65, 24, 30, 30, 41, 61, 26, 52, 27, 33, 69, 39, 58, 66, 63, 67, 67, 54,
  68, 67, 27, 26, 61, 61, 61, 52, 75, 67, 68, 70, 73, 61, 56, 70, 79, 30, 63, 59, 55, 84, 76, 73,
  62, 74, 63, 70, 62, 77, 65, 90, 63, 62, 69, 23, 33, 23, 43, 47, 25, 65, 66, 61, 65, 64, 39, 65,
  67, 30, 30, 51, 35, 93, 67, 64, 66, 65, 43, 62, 42, 67, 53, 76, 54, 68, 55, 36, 25, 36, 61,
];
const ADVANCES = { regular: REGULAR, bold: BOLD, italic: ITALIC, display: DISPLAY };
/** Marks that are about as wide as one in the tables. */
const ALIKE: Record<string, string> = {
  '·': ':',
  '’': "'",
  '‘': "'",
  '“': '"',
  '”': '"',
  '×': '+',
  '\u00a0': ' ',
};
const FIRST_WIDE = 0x2e80;

function advance(character: string, table: readonly number[]): number {
  const code = character.codePointAt(0) ?? 0;
  const known =
    table[code - 32] ?? table[(ALIKE[character] ?? character).normalize('NFD').charCodeAt(0) - 32];
  if (known !== undefined) return known;
  if (/\p{M}/u.test(character)) return 0;
  if (code >= FIRST_WIDE) return 100;
  return /\p{Lu}/u.test(character) ? 82 : 68;
}

/** Exact for Latin letters and generous for other scripts. It needs no font file. */
export const measureByTable: Measure = (text, size, face) => {
  let width = 0;
  for (const character of text) width += advance(character, ADVANCES[face]);
  return (width * size) / 100;
};

export interface Room {
  width: number;
  lines: number;
}

/** The longest start of a text that fits, and at least its first character. */
function startThatFits(text: string, fits: (start: string) => boolean): string {
  let start = '';
  for (const character of text) {
    if (start && !fits(start + character)) break;
    start += character;
  }
  return start;
}

/** Breaks at spaces where it can. What does not fit the last line ends in an ellipsis. */
export function wrapText(text: string, room: Room, widthOf: (line: string) => number): string[] {
  const fits = (line: string): boolean => widthOf(line) <= room.width;
  const lines: string[] = [];
  let rest = text.replace(/[^\S\u00a0]+/g, ' ').trim();
  while (rest) {
    if (fits(rest)) return [...lines, rest];
    if (lines.length >= room.lines - 1) {
      return [...lines, `${startThatFits(rest, (start) => fits(`${start}…`)).trimEnd()}…`];
    }
    const start = startThatFits(rest, fits);
    const space = rest.lastIndexOf(' ', start.length);
    const line = space > 0 ? rest.slice(0, space) : start;
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

/** The full height of Noto Sans, so that the lines of a label never touch. */
export const LINE_HEIGHT = 1.37;
