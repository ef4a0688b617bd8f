import { create, type Font } from 'fontkit';
import { Fonts, type FontName } from '../../shared/export/paper/fonts';
import { readPackageFile } from './package-file';

const FILES: Record<FontName, string> = {
  regular: 'noto-sans/400Regular/NotoSans_400Regular',
  bold: 'noto-sans/700Bold/NotoSans_700Bold',
  italic: 'noto-sans/400Regular_Italic/NotoSans_400Regular_Italic',
  boldItalic: 'noto-sans/700Bold_Italic/NotoSans_700Bold_Italic',
  display: 'jura/700Bold/Jura_700Bold',
  wide: 'noto-sans-sc/400Regular/NotoSansSC_400Regular',
};

function openFont(name: FontName): Font {
  const font = create(readPackageFile(`@expo-google-fonts/${FILES[name]}.ttf`));
  if ('fonts' in font) throw new Error(`${FILES[name]} is a collection of fonts`);
  return font;
}

/** Fresh for each export: fontkit's glyphs remember the text they met, and that reaches the file. */
export function openFonts(): Fonts {
  return new Fonts(openFont);
}
