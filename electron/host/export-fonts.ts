import { readPackageFile } from './package-file';

interface Family {
  name: string;
  /** Under `@expo-google-fonts`, with the regular weight first. */
  files: string[];
}

const UPRIGHT = ['400Regular', '700Bold'];
const ALL = [...UPRIGHT, '400Regular_Italic', '700Bold_Italic'];

/** Newer packages keep each weight in a folder of its own. */
function family(name: string, weights: string[], inFolders = true): Family {
  const [folder, stem] = [name.toLowerCase().replaceAll(' ', '-'), name.replaceAll(' ', '')];
  const files = weights.map(
    (weight) => `${folder}/${inFolders ? `${weight}/` : ''}${stem}_${weight}.ttf`,
  );
  return { name, files };
}

/** Maps are lettered in it, and it has what the faces of the text lack of Latin, Greek and Cyrillic. */
const PLAIN = family('Noto Sans', ALL);
const RULES = family('Source Sans Pro', ALL, false);
const ALWAYS = [family('STIX Two Text', ALL), RULES, family('Jura', ['700Bold']), PLAIN];
/** Each is read only for a character that those before it lack. */
const FALLBACKS = [
  PLAIN,
  RULES,
  family('IBM Plex Sans Arabic', UPRIGHT),
  family('Noto Sans Hebrew', UPRIGHT),
  family('Noto Sans Thai', UPRIGHT),
  family('Noto Sans SC', ['400Regular']),
];

/** Known to be there, or never printed. It spares most exports the reading of any font's tables. */
const SAFE = /[ -~\u00a0-\u017f–—−‘’“”•…\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

const readFont = (file: string): Buffer => readPackageFile(`@expo-google-fonts/${file}`);

/** The fonts of one export. */
export interface Fonts {
  /** The families to try, in turn, for a character that a face lacks. */
  fallbacks: string[];
  /** The characters that none of them has. */
  missing: Set<string>;
}

export async function fontsFor(text: string): Promise<Fonts> {
  const missing = new Set(text.replace(SAFE, ''));
  const fallbacks = [PLAIN.name, RULES.name];
  for (const each of FALLBACKS) {
    if (missing.size === 0) break;
    const { create } = await import('fontkit');
    const [font] = each.files.slice(0, 1).map((file) => create(readFont(file)));
    if (!font || 'fonts' in font) throw new Error(`${each.name} is not one font`);
    const found = [...missing].filter((letter) =>
      font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
    );
    for (const letter of found) missing.delete(letter);
    if (found.length > 0 && !fallbacks.includes(each.name)) fallbacks.push(each.name);
  }
  return { fallbacks, missing };
}

export function fontFiles({ fallbacks }: Fonts): Buffer[] {
  const needed = FALLBACKS.filter(({ name }) => fallbacks.includes(name));
  return [...new Set([...ALWAYS, ...needed])].flatMap(({ files }) => files.map(readFont));
}
