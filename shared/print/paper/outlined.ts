import type { Fonts } from './fonts';
import type { Item, TextItem } from './page';

/** Letters as plain shapes, which are not read as text. */
export function outlined(fonts: Fonts, word: TextItem): Item[] {
  return fonts.laidOut(word).flatMap((run) => {
    const scale = word.size / fonts.font(run.font).unitsPerEm;
    return fonts.placedGlyphs(run, word).map(({ glyph, x, y }): Item => {
      const outline = glyph.path.transform(
        scale,
        0,
        0,
        -scale,
        run.x + x * scale,
        word.y - y * scale,
      );
      return { kind: 'path', d: outline.toSVG() || 'M0 0', fill: word.colour };
    });
  });
}
