import { ok, type Result } from '../base/result';
import { chosenPart, type Order } from '../export/order';
import { isA } from '../model/ids';
import { allElements, type AtlasMap, type MapElement } from '../model/map';
import { abridged, joined } from '../text/wording';
import { gmView } from '../views/gm-view';
import { viewForPlayers } from '../views/players-map-view';
import { subjectOf } from '../views/subject';
import { bookletOf } from './booklet/booklet';
import { mention } from './entries/column';
import type { Fonts } from './paper/fonts';
import { eachItem, type Publication } from './paper/page';
import type { Press } from './paper/press';
import { styleOf, type Supplies } from './paper/style';
import { posterOf } from './plates/poster';
import { pictureOf, sheetOf } from './plates/sheet';

const MOST_CHARACTERS_NAMED = 12;
const MOST_PLACES_NAMED = 30;

function placeOf(map: AtlasMap, element: MapElement): string {
  const frame = isA(element, 'vertices', 'keys', 'occupants', 'items') && element.frame;
  return `“${mention(map, element.id)}”${frame ? ` in “${mention(map, frame)}”` : ''}`;
}

function withCodePoint(character: string): string {
  return `${character} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
}

/** Names each printed character that no font has, and where it was typed. */
function glyphNotes(map: AtlasMap, { pages }: Publication, fonts: Fonts): string[] {
  fonts.missing.clear();
  for (const { items } of pages)
    eachItem(items, (item) => item.kind === 'text' && fonts.runs(item.text, item.face));
  if (!fonts.missing.size) return [];
  const { title, readAloud, notes, rumour } = map;
  const places = [
    { place: 'the title or introduction', text: [title, readAloud, notes, rumour].join() },
    ...allElements(map).map((element) => ({
      place: placeOf(map, element),
      text: JSON.stringify(element),
    })),
  ];
  const lines = places.flatMap(({ place, text }) => {
    const lacking = [...new Set(text.normalize())].filter((character) =>
      fonts.missing.has(character),
    );
    const named = abridged(lacking.map(withCodePoint), MOST_CHARACTERS_NAMED);
    return lacking.length
      ? [
          `Warning: the fonts have no glyph for ${joined(named)}, in ${place}. Each prints as a question mark in a diamond.`,
        ]
      : [];
  });
  const more = lines.length - MOST_PLACES_NAMED;
  return more > 0
    ? [...lines.slice(0, MOST_PLACES_NAMED), `Glyphs are missing in ${more} more places.`]
    : lines;
}

function pagesOf(press: Press, onProgress: (share: number) => void): Result<Publication> {
  const { format, layout } = press.settings;
  if (format !== 'pdf') return ok(pictureOf(press));
  if (layout === 'poster') return posterOf(press);
  return ok(layout === 'sheet' ? sheetOf(press) : bookletOf(press, onProgress));
}

export function pressFor(order: Order, supplies: Supplies): Press {
  const { settings, date } = order;
  // The GM's pages name what lies beyond the chosen part. A handout does not.
  const [source, only] =
    'audience' in order.source ? [chosenPart(order), undefined] : [order.source, order.only];
  const { map, forGm } = subjectOf(source);
  const view = 'audience' in source ? viewForPlayers(source) : gmView(map);
  const imprint = [forGm ? 'GM’s copy' : 'Player handout', date].filter(Boolean).join('  ·  ');
  return { style: styleOf(supplies, settings), map, forGm, view, only, settings, imprint };
}

/** Lays out the pages of a PDF, SVG or PNG. */
export function publish(
  order: Order,
  supplies: Supplies,
  onProgress: (share: number) => void = () => {},
): Result<Publication> {
  const press = pressFor(order, supplies);
  const made = pagesOf(press, onProgress);
  return made.ok
    ? ok({
        ...made.value,
        notes: [...made.value.notes, ...glyphNotes(press.map, made.value, supplies.fonts)],
      })
    : made;
}
