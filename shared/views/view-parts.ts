import { boxAround, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import type { Caption } from '../model/annotations';
import type { ConduitEnd, Vertice } from '../model/links';
import type { Frame } from '../model/places';
import { LINE_HEIGHT, measureNotoSans, wrapText } from '../text/measure';
import { tagOf, type Tag, type ViewCaption, type ViewEnd, type ViewLink } from './map-view';
import type { SymbolName } from './symbol-names';

// What the GM's view and the players' draw alike.

const CAPTION_SIZES = { normal: 16, large: 26 } as const;
export const VERTICE_SYMBOLS = { both: 'vertice', in: 'verticeIn', out: 'verticeOut' } as const;

export function stackOf({ count, countText }: Frame): string {
  return countText || count > 1 ? `×${countText || count.toLocaleString('en')}` : '';
}

export function captionItem(
  { id, node, text, size: named }: Pick<Caption, 'id' | 'node' | 'text' | 'size'>,
  centre: Point,
): ViewCaption {
  const size = CAPTION_SIZES[named];
  const widthOf = (line: string): number => measureNotoSans(line, size, false);
  const lines = wrapText(text || 'Caption', { width: 24 * size, lines: 12 }, widthOf);
  const box: Box = boxAround(
    centre,
    Math.max(size, ...lines.map(widthOf)),
    lines.length * size * LINE_HEIGHT,
  );
  return { kind: 'caption', id, node, box, lines, size };
}

export function verticeEnds(
  { frame, name, direction }: Pick<Vertice, 'frame' | 'name' | 'direction'>,
  symbols: SymbolName[] = [],
  levels: number[] = [],
): ViewEnd[] {
  const tag = tagOf([VERTICE_SYMBOLS[direction], ...symbols], levels, name ? [name] : []);
  return [
    { place: frame, arrow: direction === 'in' },
    { place: undefined, arrow: direction === 'out', tag },
  ];
}

/** A conduit has an arrowhead wherever travellers can come out of it. */
export function conduitEnd(
  { frame, node, flow }: Pick<ConduitEnd, 'frame' | 'node' | 'flow'>,
  tag: Tag | undefined,
): ViewEnd {
  const place = frame ?? node;
  const shown = place ? tag : tagOf(['unexplored', ...(tag?.symbols ?? [])], [], tag?.words);
  return { place, arrow: flow !== 'departure', ...(shown && { tag: shown }) };
}

export function partyMarker(frame: Frame['id'], names: readonly string[]): ViewLink {
  const ends = [
    { place: frame, arrow: false },
    { place: undefined, arrow: false, tag: tagOf(['party'], [], [names.join(', ')]) },
  ];
  return { kind: 'party', id: frame, ends, dash: 'solid' };
}
