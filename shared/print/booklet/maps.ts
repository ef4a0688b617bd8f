import { centreOf } from '../../geometry/boxes';
import type { Depiction } from '../../scene/marks';
import type { Drawing } from '../manuscript';
import { drawingOf } from '../paper/drawing';
import { placed, rectangle } from '../paper/page';
import type { Press } from '../paper/press';
import { textAreaOf } from '../paper/style';
import { legendStrip } from '../plates/legend';
import { LEAST_SCALE, mapAlt, MOST_SCALE, plateAt, type Leads, type Plate } from '../plates/plate';

/** Round a map that stands on a panel, and above its legend. */
const PADDING = 6;

export interface Showing {
  name: string;
  leads: Leads;
  /** What its legend explains, if it has one. */
  legend?: readonly Depiction[] | undefined;
  scale?: number;
}

/** A plate in the middle of the page. In a style that is not white it stands on a panel. */
export function mapDrawing(
  { style, paper, portfolio }: Press,
  plate: Plate | undefined,
  { name, leads, legend = [], scale = LEAST_SCALE }: Showing,
): Drawing & { most: number } {
  const { width } = textAreaOf(paper);
  const { paper: ground } = style.look.inks;
  const padding = ground === style.inks.paper ? 0 : PADDING;
  const foot = legendStrip(style, legend, width - 2 * padding);
  const top = padding + (plate ? plate.bounds.height * scale + (foot.height && PADDING) : 0);
  const height = top + foot.height + padding;
  const left = plate ? width / 2 - (centreOf(plate.core).x - plate.bounds.x) * scale : 0;
  const items = [
    ...(padding ? [rectangle({ x: 0, y: 0, width, height }, { fill: ground }, 5)] : []),
    ...(plate ? [plateAt(plate, style, { x: left, y: padding, scale }, leads)] : []),
    placed(foot.items, padding, top),
  ];
  // A panel or a legend is as wide as the page already.
  const most =
    plate && !padding && !foot.height
      ? Math.max(1, Math.min(MOST_SCALE, width / plate.bounds.width) / scale)
      : 1;
  return { ...drawingOf(portfolio, { width, height, items }, mapAlt(name)), most };
}
