import type { Font, Glyph, GlyphRun } from 'fontkit';
import type { Face, Type } from './page';

/** `wide` holds Chinese and Japanese, and is opened only for a character that the others lack. */
export type FontName = Face | 'wide';

export interface FontRun {
  font: FontName;
  text: string;
}

export type Shaped = Pick<GlyphRun, 'glyphs' | 'positions' | 'advanceWidth'>;

export interface OpenFont {
  font: Font;
  shape: (word: string) => Shaped;
}

/** In the font's units, from the start of its run, with `y` upwards. */
export interface PlacedGlyph {
  glyph: Glyph;
  x: number;
  y: number;
}

interface RunLength {
  ems: number;
  glyphs: number;
}

const FALLBACKS: Record<Face, FontName[]> = {
  regular: ['regular', 'wide'],
  bold: ['bold', 'wide'],
  italic: ['italic', 'wide'],
  boldItalic: ['boldItalic', 'wide'],
  display: ['display', 'bold', 'wide'],
};
const STAND_IN = '\ufffd';
export const PLAIN = /^[ -~]*$/;
const UNPRINTED = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
const WORDS = /[^ ]* |[^ ]+/g;

/** The fonts of one export. It splits text among them and notes the characters that none has. */
export class Fonts {
  readonly missing = new Set<string>();
  readonly #open: (name: FontName) => OpenFont;
  readonly #fonts = new Map<FontName, OpenFont>();
  readonly #shaped = new Map<FontName, Map<string, Shaped>>();
  readonly #lengths = new Map<FontName, Map<string, RunLength>>();

  constructor(open: (name: FontName) => OpenFont) {
    this.#open = open;
  }

  #opened(name: FontName): OpenFont {
    const opened = this.#fonts.get(name) ?? this.#open(name);
    this.#fonts.set(name, opened);
    return opened;
  }

  font(name: FontName): Font {
    return this.#opened(name).font;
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

  shape(font: FontName, word: string): Shaped {
    const known = this.#shaped.get(font)?.get(word);
    if (known) return known;
    const shaped = this.#opened(font).shape(word);
    this.#shaped.set(font, (this.#shaped.get(font) ?? new Map<string, Shaped>()).set(word, shaped));
    return shaped;
  }

  /** Word by word, as the PDF writer shapes it. */
  #words({ font, text }: FontRun): Shaped[] {
    return (text.match(WORDS) ?? []).map((word) => this.shape(font, word));
  }

  placedGlyphs(run: FontRun, { size, tracking = 0 }: Omit<Type, 'colour'>): PlacedGlyph[] {
    const spacing = tracking / (size / this.font(run.font).unitsPerEm);
    const placed: PlacedGlyph[] = [];
    let pen = 0;
    for (const { glyphs, positions } of this.#words(run)) {
      for (const [index, { xAdvance, xOffset, yOffset }] of positions.entries()) {
        const glyph = glyphs[index];
        if (glyph) placed.push({ glyph, x: pen + xOffset, y: yOffset });
        pen += xAdvance + spacing;
      }
    }
    return placed;
  }

  runWidth(run: FontRun, { size, tracking = 0 }: Omit<Type, 'colour'>): number {
    const { ems, glyphs } = this.#lengthOf(run);
    return ems * size + glyphs * tracking;
  }

  #lengthOf(run: FontRun): RunLength {
    const lengths = this.#lengths.get(run.font) ?? new Map<string, RunLength>();
    const known = lengths.get(run.text);
    if (known) return known;
    const { unitsPerEm } = this.font(run.font);
    const length = { ems: 0, glyphs: 0 };
    for (const { advanceWidth, glyphs } of this.#words(run)) {
      length.ems += advanceWidth / unitsPerEm;
      length.glyphs += glyphs.length;
    }
    this.#lengths.set(run.font, lengths.set(run.text, length));
    return length;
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
