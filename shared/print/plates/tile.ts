import { holds, hull, inflate, overlaps, type Box } from '../../geometry/boxes';
import { passage, segmentsOf } from '../../geometry/lines';
import type { Depiction, Mark } from '../../scene/marks';
import type { Fonts } from '../paper/fonts';
import { itemsOfMark } from '../paper/marks';
import type { Item, TextItem } from '../paper/page';
import type { Style } from '../paper/style';

function shows(mark: Mark, area: Box): boolean {
  if (mark.kind === 'line')
    return segmentsOf(mark.points).some((segment) =>
      passage(...segment, inflate(area, mark.weight)),
    );
  return overlaps('box' in mark ? mark.box : hull(mark.points), area);
}

/** A word as plain shapes. Cut by a tile's edge, it should not be read as text that leaves the page. */
function outlined(fonts: Fonts, word: TextItem): Item[] {
  return fonts.laidOut(word).flatMap((run) => {
    const scale = word.size / fonts.font(run.font).unitsPerEm;
    return fonts.placedGlyphs(run, word).map(({ glyph, x, y }): Item => {
      const outline = glyph.path.transform(
        scale,
        0,
        0,
        -scale,
        run.x + x * scale,
        word.y - y * scale,
      );
      return { kind: 'path', d: outline.toSVG() || 'M0 0', fill: word.colour };
    });
  });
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
    const [word, box] = [{ ...line, text, x, align: undefined }, boxOf(x, text)];
    x += fonts.width(`${text} `, line);
    if (holds(area, box)) return [word];
    return overlaps(area, box) ? outlined(fonts, word) : [];
  });
}

/** What these depictions put on one tile of a poster. Nothing, if that is only a node's ground and border. */
export function tileItems({ fonts, inks }: Style, depictions: Depiction[], area: Box): Item[] {
  const marks = depictions.flatMap((depiction) =>
    depiction.marks.filter((mark) => shows(mark, area)),
  );
  const isGround = (mark: Mark): boolean =>
    mark.kind === 'box' && (mark.fill === 'region' || holds(mark.box, area));
  if (marks.every(isGround)) return [];
  return marks
    .flatMap((mark) => itemsOfMark(mark, inks))
    .flatMap((item) => (item.kind === 'text' ? lineWithin(fonts, item, area) : [item]));
}
