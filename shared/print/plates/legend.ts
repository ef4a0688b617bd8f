import { EMBLEM_CREDIT } from '../../emblems/drawing';
import { SIGIL } from '../../emblems/emblem-of';
import { centreOf } from '../../geometry/boxes';
import { legendOf } from '../../scene/legend';
import { boundsOf, type Depiction } from '../../scene/marks';
import { itemsOfMark } from '../paper/marks';
import { LEAST_TYPE, placed, textAt } from '../paper/page';
import type { Style } from '../paper/style';
import { space, stacked, widthOf, type Strip } from '../paper/strip';

const SAMPLE_SCALE = 0.36;
const ROW = 12.5;
const BASELINE = 9.1;
const GAP = 9;

/** What a legend needs to know of a depiction. */
export type Explained = Pick<Depiction, 'notations' | 'details'>;

function hasIcon({ details }: Explained): boolean {
  return details.some((mark) => mark.kind === 'emblem' && mark.emblem !== SIGIL);
}

/** What these depictions use, side by side in as many rows as it needs, and the credit for their emblems. */
export function legendStrip(
  { look: { inks }, emblems }: Style,
  depictions: readonly Explained[],
  width: number,
): Strip {
  const small = { face: 'regular', size: LEAST_TYPE, colour: inks.muted } as const;
  const rows: Strip[] = [];
  let x = Infinity;
  function rowFor(length: number): Strip['items'] {
    if (x + length > width) {
      rows.push(space(ROW));
      x = 0;
    }
    return rows.at(-1)?.items ?? [];
  }
  for (const { words, marks } of legendOf(depictions)) {
    const drawn = boundsOf(marks);
    const isText = marks.some(({ kind }) => kind === 'text');
    const scale = isText ? SAMPLE_SCALE : Math.min(SAMPLE_SCALE, (ROW - 1.5) / drawn.height);
    const sample = drawn.width * scale + 3.5;
    const length = sample + widthOf(words, small);
    const items = marks.flatMap((mark) => itemsOfMark(mark, inks, emblems));
    rowFor(length).push(
      placed(items, x - drawn.x * scale, ROW / 2 - centreOf(drawn).y * scale, scale),
      textAt(words, x + sample, BASELINE, small),
    );
    x += length + GAP;
  }
  const credit = { ...small, face: 'italic' } as const;
  if (depictions.some(hasIcon))
    rowFor(widthOf(EMBLEM_CREDIT, credit)).push(textAt(EMBLEM_CREDIT, width, BASELINE, credit, 1));
  return stacked(rows);
}
