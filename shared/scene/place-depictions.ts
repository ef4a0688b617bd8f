import { hull, inflate, shifted, type Box } from '../geometry/boxes';
import { CARD, NEST, NODE } from '../layout/metrics';
import type { Measure } from '../text/measure';
import type { ViewCaption, ViewFrame, ViewNode, ViewPlace } from '../views/map-view';
import type { SymbolName } from '../views/symbol-names';
import {
  boxMark,
  marksAt,
  marksIn,
  padded,
  row,
  symbolBlock,
  textBlock,
  wrap,
  writeLevels,
  type Block,
  type Type,
} from './lettering';
import { SMALL_TEXT, type Depiction, type Mark } from './marks';
import { SYMBOL_SIZE } from './symbols';

export const LAYERS = {
  node: 0,
  nest: 1,
  conduit: 40,
  barrier: 41,
  card: 42,
  caption: 43,
  marker: 44,
} as const;
const CARD_RADIUS = 9;
const NODE_RADIUS = 18;
const INSET = 10;
const TOP_ROW = 20;
/** The heights of a card that is only as tall as a name of one line, or of two. */
const LOW_CARD = { oneLine: 52, twoLines: 68 };
const STACK_STEP = 3.5;
const SMALL: Type = { size: SMALL_TEXT, bold: false, ink: 'muted' };

/** A level set by hand is boxed and bold; an inherited one is plain. */
function levelBlock(level: number | undefined, isOwn: boolean, measure: Measure): Block {
  const lines = writeLevels(level === undefined ? [] : [level]);
  if (!isOwn || !lines.length) return textBlock(lines, SMALL, measure);
  const text = textBlock(lines, { size: SMALL_TEXT, bold: true, ink: 'text' }, measure);
  return padded(text, { x: 4, y: 1 }, { radius: 5, fill: 'chip', stroke: 'cardEdge' });
}

function symbolRow(symbols: SymbolName[], width: number, measure: Measure): Block {
  const room = Math.max(1, Math.floor(width / SYMBOL_SIZE));
  const shown = symbols.length > room ? symbols.slice(0, room - 1) : symbols;
  const more = textBlock(
    shown === symbols ? [] : [`+${symbols.length - shown.length}`],
    SMALL,
    measure,
  );
  const gap = symbols.length < room ? 2 : 0;
  return row([...shown.map((symbol) => symbolBlock(symbol)), more], gap);
}

function numberBlock(frame: ViewFrame, measure: Measure): Block {
  const number = textBlock([`${frame.number}`], { size: 15, bold: true, ink: 'conduit' }, measure);
  const stack = wrap(frame.stack, { width: 76, lines: 1 }, SMALL, measure);
  return row([number, textBlock(stack, SMALL, measure)], 4);
}

function nameType(size: number): Type {
  return { size, bold: true, ink: 'text' };
}

function linesOfName({ name, box }: ViewFrame, size: number, measure: Measure): number {
  return wrap(name, { width: box.width - 2 * INSET, lines: 3 }, nameType(size), measure).length;
}

/** The least height that holds a card's lettering. Paper has less room than the canvas. */
export function leastCardHeight(frame: ViewFrame, measure: Measure): number {
  if (frame.badge) return CARD.height;
  return linesOfName(frame, SMALL_TEXT, measure) > 1 ? LOW_CARD.twoLines : LOW_CARD.oneLine;
}

function nameSize(frame: ViewFrame, measure: Measure): number {
  const fits = (size: number, lines: number): boolean => linesOfName(frame, size, measure) <= lines;
  if (frame.box.height < CARD.height) return fits(15, 1) ? 15 : SMALL_TEXT;
  return fits(18, 1) ? 18 : fits(15, 2) ? 15 : SMALL_TEXT;
}

function cardLettering(frame: ViewFrame, measure: Measure): Mark[] {
  const { x, y, width, height } = frame.box;
  const number = numberBlock(frame, measure);
  const level = levelBlock(frame.level, frame.levelIsOwn, measure);
  const spare = width - 2 * INSET - number.width - level.width - 8;
  const status = row([symbolRow(frame.symbols, spare, measure), level], 4);

  const room = { width: width - 2 * INSET, lines: 2 };
  const type = nameType(nameSize(frame, measure));
  const name = textBlock(wrap(frame.name, room, type, measure), type, measure);

  const [above, below] = height < CARD.height ? [5.5, 6] : [7, 8];
  const top = { y: y + above, height: TOP_ROW };
  return [
    ...marksIn(number, { ...top, x: x + INSET, width: number.width }),
    ...marksIn(status, { ...top, x: x + width - INSET - status.width, width: status.width }),
    ...marksIn(name, { x, y: top.y + TOP_ROW, width, height: height - TOP_ROW - above - below }),
  ];
}

export function isContainer(place: ViewPlace): boolean {
  return place.kind === 'node' || place.nests;
}

/** The heading of a node or of a frame that nests others, and where it stands. */
export function titleOfContainer(place: ViewPlace, measure: Measure): { box: Box; marks: Mark[] } {
  const isNode = place.kind === 'node';
  const inset = isNode ? 20 : 14;
  const width = place.box.width - 2 * inset;
  const number = isNode ? [] : [numberBlock(place, measure)];
  const level = levelBlock(place.level, isNode || place.levelIsOwn, measure);
  const status = row([level, symbolRow(place.symbols, width / 3, measure)], 6);
  const type: Type = { size: isNode ? 24 : 18, bold: true, ink: 'text' };
  const room = { width: width - row([...number, status], 8).width - 10, lines: 2 };
  const isLong = wrap(place.name, room, type, measure).length > 1;
  const fitted = isLong ? { ...type, size: isNode ? 17 : SMALL_TEXT } : type;
  const name = textBlock(wrap(place.name, room, fitted, measure), fitted, measure);
  const title = row([...number, name, status], 8);
  const middle = isNode ? NODE.header / 2 + 6 : NEST.header / 2 - 4;
  const corner = { x: place.box.x + inset, y: place.box.y + middle - title.height / 2 };
  return {
    box: { ...corner, width: title.width, height: title.height },
    marks: marksAt(title, corner),
  };
}

/** The borders of a frame: doubled for an entry frame, with more behind it for a stack. */
export function frameOutline(
  frame: Pick<ViewFrame, 'box' | 'dash' | 'entry' | 'stack' | 'nests'>,
): Mark[] {
  const { box, dash } = frame;
  const stroke = frame.entry ? 'conduit' : 'cardEdge';
  const card = boxMark(box, {
    radius: CARD_RADIUS,
    fill: frame.nests ? 'nest' : 'card',
    stroke,
    weight: 1.5,
    dash,
  });
  const behind = (frame.stack ? [2, 1] : []).map((depth) => ({
    ...card,
    box: shifted(box, { x: depth * STACK_STEP, y: depth * STACK_STEP }),
    weight: 1,
  }));
  const inner = boxMark(inflate(box, -3.5), { radius: CARD_RADIUS - 3, stroke, dash });
  return [...behind, card, ...(frame.entry ? [inner] : [])];
}

function nodeOutline({ box, dash, ancientLayer }: ViewNode): Mark[] {
  const radius = ancientLayer ? 2 : NODE_RADIUS;
  return [boxMark(box, { radius, fill: 'region', stroke: 'regionEdge', weight: 1.5, dash })];
}

function badgeMarks({ badge, box }: ViewFrame, measure: Measure): Mark[] {
  if (!badge) return [];
  const words = textBlock(
    wrap(badge, { width: box.width - 40, lines: 1 }, SMALL, measure),
    SMALL,
    measure,
  );
  const chip = padded(words, { x: 6, y: 0 }, { radius: 8, fill: 'chip', stroke: 'cardEdge' });
  // To one side, since links leave from the middle.
  return marksAt(chip, { x: box.x + 8, y: box.y + box.height - chip.height / 2 });
}

/** All that a place covers, with the cards behind a stack. */
export function footprintOf(place: ViewPlace): Box {
  if (place.kind === 'node') return place.box;
  if (place.badge)
    return hull([
      place.box,
      shifted(place.box, { x: place.stack ? 2 * STACK_STEP : 0, y: SMALL_TEXT * 0.7 }),
    ]);
  if (!place.stack) return place.box;
  return hull([place.box, shifted(place.box, { x: 2 * STACK_STEP, y: 2 * STACK_STEP })]);
}

function layerOf(place: ViewPlace): number {
  if (place.kind === 'node') return LAYERS.node;
  return place.nests ? LAYERS.nest + place.ancestors.length : LAYERS.card;
}

export function placeDepiction(place: ViewPlace, measure: Measure): Depiction {
  const { id, kind, name, level } = place;
  const outline = kind === 'node' ? nodeOutline(place) : frameOutline(place);
  const isCard = kind === 'frame' && !place.nests;
  const lettering = isCard ? cardLettering(place, measure) : titleOfContainer(place, measure).marks;
  const marks = [...outline, ...lettering, ...(kind === 'frame' ? badgeMarks(place, measure) : [])];
  return {
    key: id,
    id,
    kind,
    name,
    level,
    layer: layerOf(place),
    bounds: footprintOf(place),
    marks,
    ends: [],
  };
}

export function captionDepiction({ id, kind, box, lines, size }: ViewCaption): Depiction {
  const marks: Mark[] = [{ kind: 'text', box, lines, size, bold: false, ink: 'muted' }];
  return { key: id, id, kind, layer: LAYERS.caption, bounds: box, marks, ends: [] };
}
