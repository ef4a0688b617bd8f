import { create } from 'fontkit';
import type { Font as ShapingFont } from 'harfbuzzjs';
import { Fonts, type FontName, type OpenFont } from '../../shared/print/paper/fonts';
import { shapeWord, shapingFont } from './export-shaping';
import { readPackageFile } from './package-file';

const FILES: Record<FontName, string> = {
  regular: 'noto-sans/400Regular/NotoSans_400Regular',
  bold: 'noto-sans/700Bold/NotoSans_700Bold',
  italic: 'noto-sans/400Regular_Italic/NotoSans_400Regular_Italic',
  boldItalic: 'noto-sans/700Bold_Italic/NotoSans_700Bold_Italic',
  display: 'jura/700Bold/Jura_700Bold',
  wide: 'noto-sans-sc/400Regular/NotoSansSC_400Regular',
};

/** Shared by all exports, since each holds a copy of its file in HarfBuzz's memory. */
const shapingFonts: Partial<Record<FontName, ShapingFont>> = {};

function openFont(name: FontName): OpenFont {
  const file = readPackageFile(`@expo-google-fonts/${FILES[name]}.ttf`);
  const font = create(file);
  if ('fonts' in font) throw new Error(`${FILES[name]} is a collection of fonts`);
  const shaping = (shapingFonts[name] ??= shapingFont(file));
  return { font, shape: (word) => shapeWord(shaping, font, word) };
}

/** Fresh for each export: fontkit's glyphs remember the text they met, and that reaches the file. */
export function openFonts(): Fonts {
  return new Fonts(openFont);
}
