import type { Font, GlyphRun } from 'fontkit';
import type { Type } from './page';

export type Face = 'regular' | 'bold' | 'italic' | 'boldItalic' | 'display';
/** `wide` holds Chinese and Japanese, and is opened only for a character that the others lack. */
export type FontName = Face | 'wide';

export interface FontRun {
  font: FontName;
  text: string;
}

const FALLBACKS: Record<Face, FontName[]> = {
  regular: ['regular', 'wide'],
  bold: ['bold', 'wide'],
  italic: ['italic', 'wide'],
  boldItalic: ['boldItalic', 'wide'],
  display: ['display', 'bold', 'wide'],
};
const STAND_IN = '\ufffd';
const PLAIN = /^[ -~]*$/;
const UNPRINTED = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
const WORDS = /[^ ]* |[^ ]+/g;

/** The fonts of one export. It splits text among them and notes the characters that none has. */
export class Fonts {
  readonly missing = new Set<string>();
  readonly #open: (name: FontName) => Font;
  readonly #fonts = new Map<FontName, Font>();
  readonly #shaped = new Map<string, GlyphRun>();

  constructor(open: (name: FontName) => Font) {
    this.#open = open;
  }

  font(name: FontName): Font {
    const font = this.#fonts.get(name) ?? this.#open(name);
    this.#fonts.set(name, font);
    return font;
  }

  runs(text: string, face: Face): FontRun[] {
    if (PLAIN.test(text)) return [{ font: face, text }];
    const runs: FontRun[] = [];
    for (const character of text.replace(/\s/g, ' ').replace(UNPRINTED, '').normalize()) {
      const code = character.codePointAt(0) ?? 0;
      const found = FALLBACKS[face].find((name) => this.font(name).hasGlyphForCodePoint(code));
      if (!found) this.missing.add(character);
      const next: FontRun = found
        ? { font: found, text: character }
        : { font: 'regular', text: STAND_IN };
      const last = runs.at(-1);
      if (last?.font === next.font) last.text += next.text;
      else runs.push(next);
    }
    return runs;
  }

  /** Ligatures are off, so that every reader finds the letters that were typed. */
  shape(font: FontName, word: string): GlyphRun {
    const key = `${font} ${word}`;
    const run = this.#shaped.get(key) ?? this.font(font).layout(word, { liga: false, clig: false });
    this.#shaped.set(key, run);
    return run;
  }

  /** Word by word, as the PDF writer shapes it. */
  words({ font, text }: FontRun): GlyphRun[] {
    return (text.match(WORDS) ?? []).map((word) => this.shape(font, word));
  }

  runWidth(run: FontRun, { size, tracking = 0 }: Omit<Type, 'colour'>): number {
    const scale = size / this.font(run.font).unitsPerEm;
    let width = 0;
    for (const word of this.words(run))
      width += word.advanceWidth * scale + word.glyphs.length * tracking;
    return width;
  }

  width(text: string, type: Omit<Type, 'colour'>): number {
    return this.runs(text, type.face).reduce((sum, run) => sum + this.runWidth(run, type), 0);
  }

  /** The runs of a line, each with where it starts. */
  laidOut(
    line: Type & { text: string; x: number; align?: number | undefined },
  ): (FontRun & { x: number })[] {
    let end = line.x - (line.align ? line.align * this.width(line.text, line) : 0);
    return this.runs(line.text, line.face).map((run) => {
      const x = end;
      end += this.runWidth(run, line);
      return { ...run, x };
    });
  }
}
