import { boxAround, centreOf, holds, hull, inflate, type Box } from '../geometry/boxes';
import { SpatialIndex } from '../geometry/spatial-index';
import { LABEL_SIDES } from '../model/drawing';
import { IMPORTANCE, SMALL_TEXT, type Label } from './marks';
import { boxBeside } from './placing/beside';

// From further out, labels keep a readable size on screen. They no longer all fit, so the more important stay.

/** In pixels. */
export const LEAST_TEXT = 11;
/** Smaller discs are only dots, which a name may cover. */
const LEAST_KEPT_CLEAR = 13;
/** A tag has little room, so it is enlarged less, and is the first to go. */
const TAGS = { mostScale: 1.4, leastText: 9 };
/** Titles stay larger than names. */
const TITLE_SHARE = 0.86;
const BRIEF_AIR = 3;
/** In pixels, how far a label may grow beyond all that is drawn: about the margin of a view that is fitted to it. */
const OVERHANG = 26;

export interface Shown<T> {
  entry: T;
  /** The entry's own, or its brief one. */
  label: Label;
  /** Where that stands now, in map units. */
  box: Box;
  scale: number;
}

/** Enlarged away from its anchor, so that it keeps its side and its distance. */
function grown({ box, anchor }: Label, scale: number): Box {
  const [own, other] = [centreOf(box), centreOf(anchor)];
  const shift = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const apart = (box[side] + anchor[side]) / 2;
    const off = own[axis] - other[axis];
    return ((Math.abs(off) > apart * 0.72 ? Math.sign(off) : 0) * (box[side] * (scale - 1))) / 2;
  };
  return boxAround(
    { x: own.x + shift('x', 'width'), y: own.y + shift('y', 'height') },
    box.width * scale,
    box.height * scale,
  );
}

function scaleFor({ importance, brief }: Label, usual: number): number {
  if (importance === IMPORTANCE.tag) return Math.min(usual, TAGS.mostScale);
  return brief ? Math.max(1, usual * TITLE_SHARE) : usual;
}

export function readableAt<T extends { label: Label }>(
  entries: readonly T[],
  discs: readonly Box[],
  zoom: number,
): Shown<T>[] {
  const usual = LEAST_TEXT / (SMALL_TEXT * zoom);
  if (usual <= 1)
    return entries.map((entry) => ({ entry, label: entry.label, box: entry.label.box, scale: 1 }));
  const taken = new SpatialIndex<true>();
  for (const disc of discs)
    if (disc.width * zoom >= LEAST_KEPT_CLEAR) taken.add(inflate(disc, -disc.width * 0.1), true);
  const pen = inflate(
    hull([...discs, ...entries.flatMap(({ label }) => [label.box, label.anchor])]),
    OVERHANG / zoom,
  );
  const shown: Shown<T>[] = [];
  for (const entry of entries.toSorted((a, b) => b.label.importance - a.label.importance)) {
    const label = zoom < (entry.label.leastZoom ?? 0) ? entry.label.brief : entry.label;
    if (!label) continue;
    const { anchor, importance } = label;
    const scale = scaleFor(label, usual);
    if (importance === IMPORTANCE.tag && scale * SMALL_TEXT * zoom < TAGS.leastText) continue;
    const first = grown(label, scale);
    // Lines of text have air above and below them already.
    const roomOf = (box: Box): Box => inflate(box, 2 / zoom, -1 / zoom);
    const isFree = (box: Box): boolean => holds(pen, box) && !taken.meets(roomOf(box));
    const body = { box: anchor, radius: Math.min(anchor.width, anchor.height) / 2 };
    const elsewhere = (): Box | undefined =>
      importance <= IMPORTANCE.caption
        ? undefined
        : LABEL_SIDES.map((side) => boxBeside(body, first, side, 3 / zoom)).find(isFree);
    // A title is never left out for sticking out.
    const isTitle = importance >= IMPORTANCE.node;
    const box = (isTitle ? !taken.meets(roomOf(first)) : isFree(first)) ? first : elsewhere();
    if (!box) continue;
    // The names of islands have the map to themselves, and would bury it if they stood shoulder to shoulder.
    taken.add(inflate(roomOf(box), anchor.width > 1 ? 0 : BRIEF_AIR / zoom), true);
    shown.push({ entry, label, box, scale });
  }
  return shown;
}
