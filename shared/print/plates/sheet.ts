import { titleOf } from '../../model/map';
import { legendOf } from '../../scene/legend';
import { SMALL_TEXT } from '../../scene/marks';
import { partOf } from '../../views/part';
import { flourish } from '../booklet/heading';
import { LEAST_TYPE, placed, textAt, type Page, type Publication, type Size } from '../paper/page';
import type { Press } from '../paper/press';
import { MARGIN, paperSize } from '../paper/style';
import { shortened, space, stacked, type Strip } from '../paper/typeset';
import { legendStrip } from './legend';
import { crowdingNotes, LEAST_SCALE, MOST_SCALE, plateAt, plateOf, type Plate } from './plate';

const GAP = 12;
const NARROWEST_PICTURE = 420;

/** The map as the GM arranged it, or the chosen part. */
export function wholePlate({ style, view, only }: Press): Plate {
  return plateOf(style, only ? partOf(view, only) : view);
}

export function sheetHead({ style, map, imprint }: Press, width: number): Strip {
  const { fonts, type } = style;
  const aside = shortened(fonts, imprint, type.quiet, width * 0.45);
  const title = shortened(
    fonts,
    titleOf(map),
    type.chapter,
    width - fonts.width(aside, type.quiet) - 2 * GAP,
  );
  const words = [textAt(title, 0, 22, type.chapter), textAt(aside, width, 22, type.quiet, 1)];
  return stacked([{ height: 29, items: words }, flourish(style, width), space(GAP)]);
}

export function sheetFoot({ style }: Press, plate: Plate, width: number): Strip {
  const nothing = {
    height: 14,
    items: [textAt('There is nothing on this map yet.', 0, 10, style.type.quiet)],
  };
  return stacked([
    space(GAP),
    plate.depictions.length ? legendStrip(style, legendOf(plate.depictions), width) : nothing,
  ]);
}

/** The paper in each orientation that the settings allow. */
export function papersOf({ settings: { paper, orientation } }: Press): [Size, ...Size[]] {
  const first = paperSize(paper, orientation === 'landscape');
  return orientation === 'auto' ? [first, paperSize(paper, true)] : [first];
}

function sheetOn(press: Press, plate: Plate, size: Size): { scale: number; page: () => Page } {
  const width = size.width - 2 * MARGIN;
  const [head, foot] = [sheetHead(press, width), sheetFoot(press, plate, width)];
  const height = size.height - 2 * MARGIN - head.height - foot.height;
  const scale = Math.min(width / plate.bounds.width, height / plate.bounds.height, 1);
  const x = MARGIN + (width - plate.bounds.width * scale) / 2;
  const y = MARGIN + head.height + (height - plate.bounds.height * scale) / 2;
  const page = (): Page => ({
    ...size,
    items: [
      placed(head.items, MARGIN, MARGIN),
      plateAt(plate, press.style, { x, y, scale }),
      placed(foot.items, MARGIN, MARGIN + head.height + height),
    ],
  });
  return { scale, page };
}

/** Exactly one page, however small that makes the type. */
export function sheetOf(press: Press): Publication {
  const plate = wholePlate(press);
  const { scale, page } = papersOf(press)
    .map((size) => sheetOn(press, plate, size))
    .reduce((best, other) => (other.scale > best.scale ? other : best));
  const tooSmall = scale < LEAST_SCALE;
  const size = Math.floor(scale * SMALL_TEXT * 10) / 10;
  const advice = `On one sheet the smallest labels are ${size || 'less than 0.1'} pt, under the ${LEAST_TYPE} pt that reads well. The poster layout keeps them legible.`;
  return {
    title: titleOf(press.map),
    pages: [page()],
    notes: [...(tooSmall ? [advice] : []), ...crowdingNotes([plate])],
    tooSmall,
  };
}

/** A sheet cut to the size of the map, for a screen. */
export function pictureOf(press: Press): Publication {
  const plate = wholePlate(press);
  const width = Math.max(NARROWEST_PICTURE, plate.bounds.width * MOST_SCALE);
  const height =
    sheetHead(press, width).height +
    plate.bounds.height * MOST_SCALE +
    sheetFoot(press, plate, width).height;
  const { page } = sheetOn(press, plate, {
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
  });
  return { title: titleOf(press.map), pages: [page()], notes: crowdingNotes([plate]) };
}
