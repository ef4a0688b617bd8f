import { centreOf, inflate } from '../../geometry/boxes';
import { clamp } from '../../geometry/points';
import { rectangle, rule, textAt, type Item } from '../paper/page';
import type { Style } from '../paper/style';
import { space, stacked, type Strip } from '../paper/typeset';
import { legendStrip } from '../plates/legend';
import { LEAST_SCALE, MOST_SCALE, plateAt, type Leads, type Plate } from '../plates/plate';

/** The room that a plate leaves for its legend. */
export const LEGEND_ROOM = 80;
const PANEL = { x: 15, y: 4 };

/** The anchor of the plate that shows a frame. */
export function mapAnchor(id: string): string {
  return `map-${id}`;
}

/** A picture as near to a height as legibility allows. */
export type Picture = (height: number) => Strip;

/** Drawn afresh for each page, since its page numbers are filled in later. */
export type Reminder = () => Strip;

function centred(style: Style, plate: Plate, room: number, scale: number, leads: Leads): Strip {
  const { bounds, core } = plate;
  const at = { x: room / 2 - (centreOf(core).x - bounds.x) * scale, y: 0, scale };
  return { height: bounds.height * scale, items: [plateAt(plate, style, at, leads)] };
}

/** A map in a style that is not white stands on a panel of its own, which reaches into the margins. */
function onPanel({ inks, look }: Style, strip: Strip, width: number): Strip {
  if (look.inks.paper === inks.paper) return strip;
  const box = inflate({ x: 0, y: 0, width, height: strip.height }, PANEL.x, PANEL.y);
  return { ...strip, items: [rectangle(box, { fill: look.inks.paper }, 5), ...strip.items] };
}

/** A plate once more, as small as is legible and with no legend. */
export function reminderOf(style: Style, plate: Plate, room: number, leads: Leads): Reminder {
  return () => onPanel(style, centred(style, plate, room, LEAST_SCALE, leads), room);
}

/** Each plate centred across the page over its legend, and where there are several, under its number. */
export function illustrations(
  style: Style,
  plates: Plate[],
  room: number,
  leads: Leads,
): Picture[] {
  return plates.map((plate, index) => {
    const [{ width }, { height }] = [plate.core, plate.bounds];
    const legend = legendStrip(style, plate.depictions, room);
    const foot = stacked([space(legend.height && 7), legend]);
    const title = textAt(`Map ${index + 1} of ${plates.length}`, 0, 12, style.type.eyebrow);
    const head =
      plates.length > 1
        ? { height: 20, items: [rule(0, 0, room, style.inks.rule), title] }
        : space(0);
    const anchors = plate.view.frames.map(({ id }): Item => ({
      kind: 'anchor',
      name: mapAnchor(id),
      x: 0,
      y: 0,
    }));
    return (wanted) => {
      const fitting = Math.min(room / width, (wanted - head.height - foot.height) / height);
      const scale = clamp(fitting, LEAST_SCALE, MOST_SCALE);
      const drawing = centred(style, plate, room, scale, leads);
      const anchored = { ...drawing, items: [...anchors, ...drawing.items] };
      return stacked([head, onPanel(style, stacked([anchored, foot]), room)]);
    };
  });
}
