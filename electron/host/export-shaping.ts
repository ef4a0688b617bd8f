import type { Font } from 'fontkit';
import * as hb from 'harfbuzzjs';
import type { Shaped } from '../../shared/print/paper/fonts';

/** Ligatures are off, so that every reader finds the letters that were typed. */
const FEATURES = ['liga', 'clig', 'calt'].map((tag) => new hb.Feature(tag, 0));

const buffer = new hb.Buffer();

export function shapingFont(file: Uint8Array): hb.Font {
  return new hb.Font(new hb.Face(new hb.Blob(file)));
}

/** HarfBuzz places the glyphs of `font`: fontkit's own shaping costs a fifth of a booklet's time. */
export function shapeWord(shaping: hb.Font, font: Font, word: string): Shaped {
  buffer.clearContents();
  buffer.setClusterLevel(hb.ClusterLevel.MONOTONE_CHARACTERS);
  buffer.addText(word);
  buffer.guessSegmentProperties();
  hb.shape(shaping, buffer, FEATURES);
  const infos = buffer.getGlyphInfos();
  const positions = buffer.getGlyphPositions();
  // A glyph's letters are what a search of the PDF finds.
  const glyphs = infos.map(({ codepoint: id, cluster }, index) => {
    const end = infos[index + 1]?.cluster;
    const isShared = end === cluster || infos[index - 1]?.cluster === cluster;
    const letters = isShared ? (font.stringsForGlyph(id)[0] ?? '') : word.slice(cluster, end);
    return font.getGlyph(
      id,
      Array.from(letters, (letter) => letter.codePointAt(0) ?? 0),
    );
  });
  const advanceWidth = positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
  return { glyphs, positions, advanceWidth };
}
