import { clamp } from '../../scene/plane';
import { legendOf } from '../../scene/legend';
import type { Item } from '../paper/page';
import type { Style } from '../paper/style';
import { space, stacked, type Strip } from '../paper/typeset';
import { legendStrip } from '../plates/legend';
import { LEAST_SCALE, MOST_SCALE, plateAt, type Leads, type Plate } from '../plates/plate';

/** The room that a plate leaves for its legend. */
export const LEGEND_ROOM = 66;

/** The anchor of the plate that shows a frame. */
export function mapAnchor(id: string): string {
  return `map-${id}`;
}

/** A plate centred across the page over its legend, as near to `height` as legibility allows. */
export function illustration(
  style: Style,
  plate: Plate,
  room: { width: number; height: number },
  leads: Leads,
): Strip {
  const { width, height } = plate.bounds;
  const legend = legendStrip(style, legendOf(plate.figures), room.width);
  const below = legend.height && legend.height + 7;
  const scale = clamp(
    Math.min(room.width / width, (room.height - below) / height),
    LEAST_SCALE,
    MOST_SCALE,
  );
  const anchors = plate.view.frames.map(({ id }): Item => ({
    kind: 'anchor',
    name: mapAnchor(id),
    x: 0,
    y: 0,
  }));
  const drawing = plateAt(
    plate,
    style,
    { x: (room.width - width * scale) / 2, y: 0, scale },
    leads,
  );
  return stacked([
    { height: height * scale, items: [...anchors, drawing] },
    space(below - legend.height),
    legend,
  ]);
}
