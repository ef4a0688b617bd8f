import { centreOf, hull } from '../../geometry/boxes';
import type { LegendEntry } from '../../scene/legend';
import { itemsOfMark } from '../paper/marks';
import { LEAST_TYPE, placed, textAt } from '../paper/page';
import type { Style } from '../paper/style';
import { space, stacked, type Strip } from '../paper/typeset';

const SAMPLE_SCALE = 0.55;
const ROW = 11.5;
const BASELINE = 8.6;
const GAP = 9;

/** The entries side by side, in as many rows as they need. */
export function legendStrip(
  { fonts, inks, type }: Style,
  entries: readonly LegendEntry[],
  width: number,
): Strip {
  if (!entries.length) return space(0);
  const small = { ...type.quiet, size: LEAST_TYPE };
  const label = textAt('Legend', 0, BASELINE, { ...small, face: 'bold' });
  const rows: Strip[] = [{ height: ROW, items: [label] }];
  let x = fonts.width(label.text, label) + GAP;
  for (const { words, marks } of entries) {
    const drawn = hull(marks.flatMap((mark) => ('box' in mark ? [mark.box] : mark.points)));
    const scale = Math.min(SAMPLE_SCALE, (ROW - 2) / drawn.height);
    const sample = drawn.width * scale + 3;
    const entryWidth = sample + 1 + fonts.width(words, small);
    if (x + entryWidth > width) {
      rows.push(space(ROW));
      x = 0;
    }
    const drawing = placed(
      marks.flatMap((mark) => itemsOfMark(mark, inks)),
      x - drawn.x * scale,
      ROW / 2 - centreOf(drawn).y * scale,
      scale,
    );
    rows.at(-1)?.items.push(drawing, textAt(words, x + sample + 1, BASELINE, small));
    x += entryWidth + GAP;
  }
  return stacked(rows);
}
