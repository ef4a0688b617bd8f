import { boxAround, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import type { Caption } from '../model/annotations';
import {
  placeAtEnd,
  type Barrier,
  type BarrierState,
  type ConduitEnd,
  type Vertice,
} from '../model/links';
import type { Frame } from '../model/places';
import { LINE_HEIGHT, measureByTable, wrapText } from '../text/measure';
import { tagOf, type ViewCaption, type ViewEnd, type ViewLink } from './map-view';
import type { SignName, SymbolName } from './symbol-names';

// What the GM's view and the players' draw alike.

const CAPTION_SIZES = { normal: 19, large: 30 } as const;

export function stackOf({ count, countText }: Frame): string {
  return countText || count > 1 ? `×${countText || count.toLocaleString('en')}` : '';
}

export function captionItem(
  { id, node, text, size: named }: Pick<Caption, 'id' | 'node' | 'text' | 'size'>,
  centre: Point,
): ViewCaption {
  const size = CAPTION_SIZES[named];
  const widthOf = (line: string): number => measureByTable(line, size, 'italic');
  const lines = wrapText(text || 'Caption', { width: 20 * size, lines: 12 }, widthOf);
  const box: Box = boxAround(
    centre,
    Math.max(size, ...lines.map(widthOf)),
    lines.length * size * LINE_HEIGHT,
  );
  return { kind: 'caption', id, node, box, lines, size };
}

export function barrierEnds({
  from,
  to,
  oneWay,
}: Pick<Barrier, 'from' | 'to' | 'oneWay'>): ViewEnd[] {
  return [
    { place: from, flow: oneWay ? 'departure' : 'both' },
    { place: to, flow: oneWay ? 'arrival' : 'both' },
  ];
}

/** An open barrier is a bare corridor. */
export function signsOf(states: readonly BarrierState[]): SignName[] {
  return states.filter((state) => state !== 'open');
}

/** Its label reads “Rain Gauge (out, slow)”, and stands at its tip, or beside the line to its area. */
export function verticeParts(
  { frame, standsIn, name, direction }: Pick<Vertice, 'frame' | 'standsIn' | 'name' | 'direction'>,
  kinds: string[] = [],
  symbols: SymbolName[] = [],
): Pick<ViewLink, 'ends' | 'tag'> {
  const notes = [...(direction === 'both' ? [] : [direction]), ...kinds].join(', ');
  const words = name && notes ? `${name} (${notes})` : name || notes;
  const flow = ({ both: 'both', in: 'departure', out: 'arrival' } as const)[direction];
  const tag = tagOf(symbols, [], [words]);
  const inner = { place: frame, flow: 'both' } as const;
  return standsIn
    ? { ends: [inner, { place: standsIn, flow }], tag }
    : { ends: [inner, { place: undefined, flow, tag }] };
}

export function conduitEnd(end: Pick<ConduitEnd, 'frame' | 'node' | 'flow'>): ViewEnd {
  return { place: placeAtEnd(end), flow: end.flow };
}
