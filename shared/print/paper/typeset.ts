import { LineBreaker } from 'linebreak';
import { wrapText } from '../../text/measure';
import type { Fonts } from './fonts';
import { placed, rule, textAt, type Item, type Type } from './page';

/** Words in one style. What it does not set comes from its paragraph. */
export interface Run extends Partial<Type> {
  text: string;
  /** The anchor that it links to. */
  to?: string | undefined;
  /** See `TextItem`. */
  pageOf?: string;
  struck?: boolean | undefined;
  /** Drawn from the baseline in place of the text, which must then be one character. */
  picture?: { width: number; items: Item[] };
}
export type Words = readonly (Run | string)[];

/** A slice of a column, usually one line. Columns break only between strips. */
export interface Strip {
  height: number;
  items: Item[];
}

/** The full height of Noto Sans, so that the letters of two lines never touch. */
const LEADING = 1.37;
const BASELINE = 1.04;

interface Piece {
  run: Run & Type;
  text: string;
  width: number;
}

/** The stretches between the places where a line may break. */
function* chunksOf(
  runs: (Run & Type)[],
  fonts: Fonts,
): Generator<{ pieces: Piece[]; required: boolean }> {
  let [index, runStart, at] = [0, 0, 0];
  for (const { position, required } of new LineBreaker(runs.map((run) => run.text).join(''))) {
    const pieces: Piece[] = [];
    for (let run = runs[index]; run && at < position; run = runs[index]) {
      const text = run.text.slice(at - runStart, position - runStart);
      pieces.push(pieceOf(run, text.replace(/[\n\r]/g, ''), fonts));
      at += text.length;
      if (at === runStart + run.text.length) [index, runStart] = [index + 1, at];
    }
    yield { pieces, required };
  }
}

function pieceOf(run: Run & Type, text: string, fonts: Fonts): Piece {
  return { run, text, width: run.picture?.width ?? fonts.width(text, run) };
}

function linesOf(runs: (Run & Type)[], width: number, fonts: Fonts): Piece[][] {
  const lines: Piece[][] = [];
  let line: Piece[] = [];
  let used = 0;
  const endLine = (): void => {
    lines.push(line);
    [line, used] = [[], 0];
  };
  const inked = (pieces: Piece[]): number =>
    pieces.reduce(
      (sum, { run, text, width }) =>
        sum +
        (text.endsWith(' ') && text === pieces.at(-1)?.text
          ? fonts.width(text.trimEnd(), run)
          : width),
      0,
    );
  const add = (pieces: Piece[]): void => {
    if (used > 0 && used + inked(pieces) > width) endLine();
    for (const piece of pieces) {
      const last = line.at(-1);
      if (last?.run === piece.run)
        Object.assign(last, { text: last.text + piece.text, width: last.width + piece.width });
      else line.push(piece);
      used += piece.width;
    }
  };
  for (const { pieces, required } of chunksOf(runs, fonts)) {
    if (inked(pieces) <= width) add(pieces);
    // A word longer than the line breaks wherever it must.
    else
      for (const { run, text } of pieces)
        for (const letter of text) add([pieceOf(run, letter, fonts)]);
    if (required) endLine();
  }
  return line.length ? [...lines, line] : lines;
}

function itemsOf(line: Piece[], { size }: Type): Item[] {
  const baseline = size * BASELINE;
  let end = 0;
  return line.flatMap(({ run, text, width }) => {
    const { picture, to, pageOf, struck, text: _whole, ...type } = run;
    const x = end;
    end += width;
    if (picture) return [placed(picture.items, x, baseline)];
    const items: Item[] = text.trim()
      ? [{ ...textAt(text.trimEnd(), x, baseline, type), pageOf }]
      : [];
    if (struck) items.push(rule(x, baseline - size * 0.3, width, type.colour));
    if (to) items.push({ kind: 'link', to, box: { x, y: 0, width, height: size * LEADING } });
    return items;
  });
}

export function paragraph(fonts: Fonts, words: Words, type: Type, width: number): Strip[] {
  const runs = words.map((run) => ({
    ...type,
    ...(typeof run === 'string' ? { text: run } : run),
  }));
  const lines = linesOf(
    runs.filter((run) => run.text),
    width,
    fonts,
  );
  return lines.map((line) => ({ height: type.size * LEADING, items: itemsOf(line, type) }));
}

/** One line, with an ellipsis if it is too long. */
export function shortened(fonts: Fonts, text: string, type: Type, width: number): string {
  return (
    wrapText(text.slice(0, 400), { width, lines: 1 }, (line) => fonts.width(line, type))[0] ?? ''
  );
}

export function space(height: number): Strip {
  return { height, items: [] };
}

export function heightOf(strips: readonly Strip[]): number {
  return strips.reduce((sum, { height }) => sum + height, 0);
}

/** Moves strips to the right. `beside` is drawn with the first of them. */
export function indented(strips: Strip[], by: number, beside: Item[] = []): Strip[] {
  return strips.map(({ height, items }, index) => ({
    height,
    items: [...(index === 0 ? beside : []), placed(items, by, 0)],
  }));
}

/** Joins strips into one that cannot be broken. */
export function stacked(strips: readonly Strip[]): Strip {
  const whole: Strip = space(0);
  for (const { height, items } of strips) {
    if (items.length) whole.items.push(placed(items, 0, whole.height));
    whole.height += height;
  }
  return whole;
}
