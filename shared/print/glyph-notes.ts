import { isA } from '../model/ids';
import { allElements, type AtlasMap, type MapElement } from '../model/map';
import { abridged, joined } from '../text/wording';
import { shortName } from './entries/words';

const MOST_CHARACTERS_NAMED = 12;
const MOST_PLACES_NAMED = 30;

function placeOf(map: AtlasMap, element: MapElement): string {
  const frame = isA(element, 'vertices', 'keys', 'occupants', 'items') && element.frame;
  return `“${shortName(map, element.id)}”${frame ? ` in “${shortName(map, frame)}”` : ''}`;
}

function withCodePoint(character: string): string {
  return `${character} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
}

/** Names each printed character that no bundled font has, and where it was typed. */
export function glyphNotes(map: AtlasMap, missing: ReadonlySet<string>): string[] {
  if (!missing.size) return [];
  const { title, readAloud, notes, rumour } = map;
  const places = [
    { place: 'the title or introduction', text: [title, readAloud, notes, rumour].join() },
    ...allElements(map).map((element) => ({
      place: placeOf(map, element),
      text: JSON.stringify(element),
    })),
  ];
  const lines = places.flatMap(({ place, text }) => {
    const lacking = [...new Set(text.normalize())].filter((character) => missing.has(character));
    const named = abridged(lacking.map(withCodePoint), MOST_CHARACTERS_NAMED);
    return lacking.length
      ? [
          `Warning: the fonts have no glyph for ${joined(named)}, in ${place}. Each is taken from another font on this computer if one has it, and otherwise prints as a box.`,
        ]
      : [];
  });
  const more = lines.length - MOST_PLACES_NAMED;
  return more > 0
    ? [...lines.slice(0, MOST_PLACES_NAMED), `Glyphs are missing in ${more} more places.`]
    : lines;
}
