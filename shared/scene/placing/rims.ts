import { rimTowards } from '../../geometry/bodies';
import { boxAround, centreOf, inflate, type Box } from '../../geometry/boxes';
import { distanceToSegment } from '../../geometry/lines';
import { distance, step, wayAt, type Point } from '../../geometry/points';
import type { SymbolName } from '../../views/symbol-names';
import { bodyOf, derived } from '../ground';
import { SMALL_TEXT } from '../marks';
import { laidLinesAt } from '../routing/laid-lines';
import { fairwaysOf } from '../routing/ports';
import { obstaclesOf, type Source } from './obstacles';

/** What is on and in a frame's disc. */
export interface Rim {
  number: Box;
  symbols: { symbol: SymbolName; box: Box }[];
  /** The symbols that found no room, and go under its name. */
  spare: SymbolName[];
  /** In a frame that nests others, this is beside them. */
  emblem: Box;
}

const BADGE = 28;
const MEDALLION = 25;
const EMBLEM = { ofDisc: 0.64, ofEntry: 0.58, inNest: 44 };
const TOP_LEFT = (-3 * Math.PI) / 4;
/** From the top left, over the top and round to it again, so that the foot stays free for the name. */
const ANGLES = Array.from({ length: 36 }, (_, index) => TOP_LEFT + (index * Math.PI) / 18);
const FOR_NUMBER = [
  0, 1, 35, 2, 34, 9, 8, 10, 3, 33, 27, 18, 4, 5, 6, 7, 32, 31, 30, 29, 28, 26, 19, 17,
];
const FOR_SYMBOLS = [
  9, 10, 8, 11, 7, 12, 13, 6, 5, 14, 15, 4, 3, 2, 1, 0, 35, 34, 33, 32, 31, 30, 16, 17, 18, 29, 28,
  27,
];

function emblemInNest({ x, y, width }: Box): Box {
  return boxAround({ x: x + width / 2, y: y + 10 + EMBLEM.inNest / 2 }, EMBLEM.inNest);
}

export const rimOf = derived((ground, key): Rim | undefined => {
  const frame = ground.place(key);
  if (frame?.kind !== 'frame') return undefined;
  const { box } = frame;
  const body = bodyOf(frame);
  const lines = [...laidLinesAt(ground, key), ...fairwaysOf(ground, key)].flatMap((line) =>
    'segments' in line ? line.segments : [],
  );
  const parent = ground.place(frame.ancestors[0]);
  const placed = parent
    ? [{ at: centreOf(emblemInNest(parent.box)), radius: EMBLEM.inNest * 0.6 }]
    : [];
  function spotFor(size: number, order: number[]): { at: Point; room: number } {
    let best = { at: box as Point, room: -Infinity };
    for (const index of order) {
      const way = wayAt(ANGLES[index] ?? 0);
      const at = step(rimTowards(body, way), way, 4);
      const room = Math.min(
        ...lines.map((line) => distanceToSegment(at, line) - size / 2 - 8),
        ...placed.map((other) => distance(at, other.at) - other.radius - size / 2 - 1),
      );
      if (room > best.room) best = { at, room };
      if (room >= 0) break;
    }
    return best;
  }

  const width = Math.max(BADGE, ground.measure(`${frame.number}`, SMALL_TEXT, 'bold') + 9);
  const badge = spotFor(width, FOR_NUMBER).at;
  placed.push({ at: badge, radius: width / 2 });
  const share = frame.entry ? EMBLEM.ofEntry : EMBLEM.ofDisc;
  const rim: Rim = {
    number: boxAround(badge, width, BADGE),
    symbols: [],
    spare: [],
    emblem: frame.nests ? emblemInNest(box) : inflate(box, (-box.width * (1 - share)) / 2),
  };
  for (const symbol of frame.symbols) {
    const { at, room } = spotFor(MEDALLION, FOR_SYMBOLS);
    if (room < 0) rim.spare.push(symbol);
    else {
      placed.push({ at, radius: MEDALLION / 2 });
      rim.symbols.push({ symbol, box: boxAround(at, MEDALLION) });
    }
  }
  return rim;
});

const obstaclesOfRim = derived((ground, key) => {
  const rim = rimOf(ground, key);
  if (!rim) return [];
  const round = [rim.number, ...rim.symbols.map(({ box }) => box)].map((box) => inflate(box, -2));
  return obstaclesOf(key, { boxes: [...round, rim.emblem], minor: true });
});

export const rimsIn: Source = (ground, area) =>
  ground.discsIn(inflate(area, BADGE)).flatMap((key) => obstaclesOfRim(ground, key));
