import { holds, inflate, overlaps, type Box } from '../../geometry/boxes';
import { passage, segmentsOf } from '../../geometry/lines';
import { boundsOf, inPaintingOrder, type Depiction, type Mark } from '../../scene/marks';
import type { Fonts } from '../paper/fonts';
import { itemsOfMark } from '../paper/marks';
import { outlined } from '../paper/outlined';
import type { Item, TextItem } from '../paper/page';
import type { Style } from '../paper/style';

function shows(mark: Mark, area: Box): boolean {
  if (mark.kind !== 'line') return overlaps(inflate(boundsOf([mark]), 2), area);
  return segmentsOf(mark.points).some((segment) => passage(...segment, inflate(area, 10)));
}

function lineWithin(fonts: Fonts, line: TextItem, area: Box): Item[] {
  const boxOf = (x: number, text: string): Box => ({
    x,
    y: line.y - line.size * 1.1,
    width: fonts.width(text, line),
    height: line.size * 1.4,
  });
  let x = fonts.laidOut(line)[0]?.x ?? line.x;
  if (holds(area, boxOf(x, line.text))) return [line];
  return line.text.split(' ').flatMap((text) => {
    const [word, box] = [{ ...line, text, x, align: undefined, reads: undefined }, boxOf(x, text)];
    x += fonts.width(`${text} `, line);
    if (holds(area, box)) return [word];
    // Cut by the tile's edge, it should not be read as text that leaves the page.
    return overlaps(area, box) ? outlined(fonts, word) : [];
  });
}

/** What these depictions put on one tile of a poster. Nothing, if that is only bare land and shore. */
export function tileItems(
  { fonts, look, emblems }: Style,
  depictions: Depiction[],
  area: Box,
): Item[] {
  const marks = inPaintingOrder(depictions).filter(({ mark }) => shows(mark, area));
  const isGround = ({ mark, depiction }: (typeof marks)[number]): boolean =>
    (depiction.kind === 'node' && mark.kind === 'shape') ||
    (mark.kind === 'box' && holds(mark.box, area));
  if (marks.every(isGround)) return [];
  return marks
    .flatMap(({ mark, depiction }) => itemsOfMark(mark, look.inksOf(depiction.tint), emblems))
    .flatMap((item) => (item.kind === 'text' ? lineWithin(fonts, item, area) : [item]));
}
