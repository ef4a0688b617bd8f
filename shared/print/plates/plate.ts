import { holds, hull, inflate, type Box } from '../../geometry/boxes';
import { SpatialIndex } from '../../geometry/spatial-index';
import type { PlaceId } from '../../model/ids';
import { SMALL_TEXT, type Depiction, type Mark } from '../../scene/marks';
import { drawView } from '../../scene/scene';
import { measureNotoSans, type Measure } from '../../text/measure';
import type { MapView } from '../../views/map-view';
import { PLAIN, type Fonts } from '../paper/fonts';
import { itemsOfMark, linesOfMark } from '../paper/marks';
import { LEAST_TYPE, placed, type GroupItem, type Item } from '../paper/page';
import type { Style } from '../paper/style';

/** In points a map unit. At the least, the smallest label is just legible. */
export const LEAST_SCALE = (LEAST_TYPE + 0.02) / SMALL_TEXT;
export const MOST_SCALE = 0.8;

/** A map drawn for paper, in map units. */
export interface Plate {
  view: MapView;
  depictions: Depiction[];
  bounds: Box;
  /** How many labels were left out because they had no room. */
  crowded: number;
}

export function crowdingOf(plates: readonly Plate[]): number {
  return plates.reduce((sum, { crowded }) => sum + crowded, 0);
}

export function crowdingNotes(plates: readonly Plate[]): string[] {
  const crowded = crowdingOf(plates);
  const advice = 'Give those frames more room, or arrange the map.';
  return crowded ? [`Labels left out because they would cover others: ${crowded}. ${advice}`] : [];
}

/** Leaves out any words that would lie on other words. Those of places come first. */
function withoutClashes(depictions: Depiction[]): Pick<Plate, 'depictions' | 'crowded'> {
  const taken = new SpatialIndex<Box>();
  const dropped = new Set<Mark>();
  const isPlace = ({ kind }: Depiction): number => Number(kind === 'frame' || kind === 'node');
  for (const { marks } of depictions.toSorted((a, b) => isPlace(b) - isPlace(a))) {
    for (const mark of marks) {
      if (mark.kind !== 'text') continue;
      const box = inflate(mark.box, -0.5);
      if (taken.within(box).length > 0) dropped.add(mark);
      else taken.add(box, box);
    }
  }
  const kept = depictions.map((depiction) => ({
    ...depiction,
    marks: depiction.marks.filter((mark) => !dropped.has(mark)),
  }));
  return { depictions: kept, crowded: dropped.size };
}

export function measureIn(fonts: Fonts): Measure {
  return (text, size, bold) =>
    PLAIN.test(text)
      ? measureNotoSans(text, size, bold)
      : fonts.width(text, { size, face: bold ? 'bold' : 'regular' });
}

/** `fences` are areas that lines and labels keep out of. */
export function plateOf({ fonts }: Style, view: MapView, fences: Box[] = []): Plate {
  const unseen = fences.map(
    (box, index) =>
      ({ kind: 'caption', id: `caption_fence${index}`, node: undefined, box, size: 0 }) as const,
  );
  const captions = [...view.captions, ...unseen.map((fence) => ({ ...fence, lines: [] }))];
  const measure = measureIn(fonts);
  const drawn = drawView({ ...view, captions }, { measure }).depictions.filter(
    ({ id }) => !unseen.some((fence) => fence.id === id),
  );
  const bounds = hull(drawn.map((depiction) => depiction.bounds));
  return { view, bounds: inflate(bounds, 2), ...withoutClashes(drawn) };
}

/** Where a plate's cards and stubs lead in a booklet. */
export interface Leads {
  card(id: PlaceId): string;
  stub(from: PlaceId): string;
  /** A line that ends so holds a page number. */
  pageWords: string;
}

function itemsOfDepiction(depiction: Depiction, { inks }: Style, leads?: Leads): Item[] {
  const targets = depiction.ends.flatMap(({ stub, leadsTo }) =>
    leads && stub && leadsTo ? [{ box: stub, to: leads.stub(leadsTo) }] : [],
  );
  // A frame's depiction has the frame's id.
  if (leads && depiction.kind === 'frame')
    targets.push({ box: depiction.bounds, to: leads.card(depiction.id as PlaceId) });
  const marks = depiction.marks.flatMap((mark) => {
    const target =
      mark.kind === 'text' && targets.find(({ box }) => holds(inflate(box, 1), mark.box));
    if (!target || !leads) return itemsOfMark(mark, inks);
    return linesOfMark(mark, inks).map((line) =>
      line.text.endsWith(leads.pageWords) ? { ...line, pageOf: target.to } : line,
    );
  });
  return [...marks, ...targets.map((target): Item => ({ kind: 'link', ...target }))];
}

/** With its top left corner at (x, y). */
export function plateAt(
  plate: Plate,
  style: Style,
  { x, y, scale }: { x: number; y: number; scale: number },
  leads?: Leads,
): GroupItem {
  const items = plate.depictions.flatMap((depiction) => itemsOfDepiction(depiction, style, leads));
  return placed(items, x - plate.bounds.x * scale, y - plate.bounds.y * scale, scale);
}
