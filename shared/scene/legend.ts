import { boxAround } from '../geometry/boxes';
import { measureByTable } from '../text/measure';
import type { Dash } from '../views/map-view';
import type { SignName } from '../views/symbol-names';
import { discMarks } from './drawing/discs';
import {
  dot,
  signMarks,
  strokesOf,
  unexploredMarks,
  verticeMarks,
  type LineLook,
} from './drawing/lines';
import { plotMarks } from './drawing/plots';
import { marksIn, symbolMark, textBlock } from './lettering';
import { type Depiction, type Mark } from './marks';
import { NOTATION_WORDS, type Notation } from './notation';
import type { Sign } from './placing/along-lines';

/** The marks lie round (0, 0). */
export interface LegendEntry {
  words: string;
  marks: Mark[];
}

const ORIGIN = { x: 0, y: 0 };

function disc(look: { entry?: boolean; stacked?: boolean; dash?: Dash }): Mark[] {
  return discMarks({
    box: boxAround(ORIGIN, 32),
    radius: 16,
    shape: 'circle',
    dash: 'solid',
    entry: false,
    stacked: false,
    ...look,
  });
}

function line(kind: LineLook['kind'], sign?: Sign): Mark[] {
  const signs: SignName[] = sign === 'wall' ? [sign] : [];
  const points = [-26, 26].map((x) => ({ x, y: 0 }));
  return [
    { kind: 'line', points, strokes: strokesOf({ kind, dash: 'solid', signs }) },
    ...(sign ? signMarks({ sign, at: ORIGIN, heading: { x: 1, y: 0 } }, kind) : []),
  ];
}

function sampleOf(notation: Notation): Mark[] {
  switch (notation) {
    case 'real':
      return plotMarks(boxAround(ORIGIN, 44, 34), 'solid', 10);
    case 'entry':
      return disc({ entry: true });
    case 'stack':
      return disc({ stacked: true });
    case 'dashed':
    case 'dotted':
      return disc({ dash: notation });
    case 'level':
      return marksIn(
        textBlock(['L'], { size: 26, face: 'bold', ink: 'text' }, measureByTable),
        boxAround(ORIGIN, 0),
      );
    case 'conduit':
      return line('conduit');
    case 'open':
      return line('barrier');
    case 'oneWay':
      return line('barrier', 'onward');
    case 'closed':
    case 'wall':
      return line('barrier', notation);
    case 'locked':
    case 'destroyed':
    case 'discriminator':
      return signMarks({ sign: notation, at: ORIGIN, heading: { x: 1, y: 0 } }, 'barrier');
    case 'unexplored':
      return unexploredMarks(boxAround(ORIGIN, 32), 'conduit');
    case 'vertice':
    case 'verticeIn':
    case 'verticeOut':
      return verticeMarks(
        boxAround(ORIGIN, 44),
        ({ vertice: 'both', verticeIn: 'departure', verticeOut: 'arrival' } as const)[notation],
        'solid',
      );
    case 'party':
      return [dot(ORIGIN, 14, 'party')];
    default:
      return [symbolMark(notation, boxAround(ORIGIN, 24))];
  }
}

/** Only what these depictions use, always in the same order. */
export function legendOf(depictions: readonly Pick<Depiction, 'notations'>[]): LegendEntry[] {
  const order = Object.keys(NOTATION_WORDS);
  return [...new Set(depictions.flatMap(({ notations }) => notations))]
    .sort((a, b) => order.indexOf(a) - order.indexOf(b))
    .map((notation) => ({ words: NOTATION_WORDS[notation], marks: sampleOf(notation) }));
}
