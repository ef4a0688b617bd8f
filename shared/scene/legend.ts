import { boxAround } from '../geometry/boxes';
import type { Dash } from '../views/map-view';
import { marksIn, symbolBlock } from './lettering';
import { lineMarks, STROKES } from './link-depiction';
import type { Figure, Mark } from './marks';
import { frameOutline } from './place-depictions';
import { SYMBOLS } from './symbols';

/** The marks lie round (0, 0). */
export interface LegendEntry {
  words: string;
  marks: Mark[];
}

const ORIGIN = { x: 0, y: 0 };

function card(style: { entry?: boolean; stack?: string; dash?: Dash }): Mark[] {
  const box = boxAround(style.stack ? { x: -3.5, y: -3.5 } : ORIGIN, 30, 18);
  return frameOutline({ box, entry: false, stack: '', dash: 'solid', nests: false, ...style });
}

function line(kind: 'barrier' | 'conduit', dash: Dash, hasArrow = false): Mark[] {
  const { stroke, weight } = STROKES[kind];
  const points = [
    { x: -17, y: 0 },
    { x: 17, y: 0 },
  ];
  return lineMarks({ points, stroke, weight, dash }, [false, hasArrow]);
}

const isDrawn = (dash: Dash) => (figure: Figure) =>
  figure.marks.some((mark) => 'dash' in mark && mark.dash === dash);
const outlines = (figure: Figure): Mark[] =>
  figure.kind === 'frame'
    ? figure.marks.filter((mark) => mark.kind === 'box' && mark.box.height > 40)
    : [];

const STYLES: (LegendEntry & { isIn(figure: Figure): boolean })[] = [
  {
    words: 'Entry frame',
    marks: card({ entry: true }),
    isIn: (figure) => outlines(figure).length % 2 === 0 && figure.kind === 'frame',
  },
  {
    words: 'Many frames alike',
    marks: card({ stack: '×' }),
    isIn: (figure) => outlines(figure).length > 2,
  },
  { words: 'Barrier', marks: line('barrier', 'solid'), isIn: ({ kind }) => kind === 'barrier' },
  { words: 'Conduit', marks: line('conduit', 'solid'), isIn: ({ kind }) => kind === 'conduit' },
  {
    words: 'One way only',
    marks: line('barrier', 'solid', true),
    isIn({ marks, ends }) {
      const arrowheads = marks.filter(({ kind }) => kind === 'shape').length;
      return arrowheads > 0 && arrowheads < ends.length;
    },
  },
  { words: 'Hidden', marks: line('barrier', 'dashed'), isIn: isDrawn('dashed') },
  { words: 'Rumoured, or not working', marks: line('barrier', 'dotted'), isIn: isDrawn('dotted') },
];

/** Only what these figures use, always in the same order. */
export function legendOf(figures: readonly Figure[]): LegendEntry[] {
  const used = new Set(
    figures.flatMap(({ marks }) =>
      marks.flatMap((mark) => (mark.kind === 'symbol' ? [mark.symbol] : [])),
    ),
  );
  const order = Object.keys(SYMBOLS);
  const symbols = [...used]
    .sort((a, b) => order.indexOf(a) - order.indexOf(b))
    .map((symbol) => ({
      words: SYMBOLS[symbol].words,
      marks: marksIn(symbolBlock(symbol), boxAround(ORIGIN, 0)),
    }));
  const styles = STYLES.filter(({ isIn }) => figures.some(isIn));
  return [...styles.map(({ words, marks }) => ({ words, marks })), ...symbols];
}
