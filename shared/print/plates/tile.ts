import { holds, inflate, overlaps, type Box } from '../../geometry/boxes';
import { passage, segmentsOf } from '../../geometry/lines';
import { boundsOf, inPaintingOrder, type Depiction, type Mark } from '../../scene/marks';
import { itemsOfMark } from '../paper/marks';
import type { Item, TextItem } from '../paper/page';
import { widthOf } from '../paper/strip';
import type { Style } from '../paper/style';

function shows(mark: Mark, area: Box): boolean {
  if (mark.kind !== 'line') return overlaps(inflate(boundsOf([mark]), 2), area);
  return segmentsOf(mark.points).some((segment) => passage(...segment, inflate(area, 10)));
}

/** A line that the tile's edge cuts should not be read as text that leaves the page. */
function lineWithin(line: TextItem, area: Box): Item[] {
  const boxOf = (x: number, text: string): Box => ({
    x,
    y: line.y - line.size * 1.1,
    width: widthOf(text, line),
    height: line.size * 1.4,
  });
  const whole = boxOf(line.x - (line.align ?? 0) * widthOf(line.text, line), line.text);
  if (holds(area, whole)) return [line];
  return overlaps(area, whole) ? [{ ...line, outlined: true }] : [];
}

/** What these depictions put on one tile of a poster. Nothing, if that is only bare land and shore. */
export function tileItems({ look, emblems }: Style, depictions: Depiction[], area: Box): Item[] {
  const marks = inPaintingOrder(depictions).filter(({ mark }) => shows(mark, area));
  const isGround = ({ mark, depiction }: (typeof marks)[number]): boolean =>
    (depiction.kind === 'node' && mark.kind === 'shape') ||
    (mark.kind === 'box' && holds(mark.box, area));
  if (marks.every(isGround)) return [];
  return marks
    .flatMap(({ mark, depiction }) => itemsOfMark(mark, look.inksOf(depiction.tint), emblems))
    .flatMap((item) => (item.kind === 'text' ? lineWithin(item, area) : [item]));
}
