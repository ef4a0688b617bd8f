import { boxAround } from '../geometry/boxes';
import type { Dash } from '../views/map-view';
import { SYMBOL_WORDS } from '../views/symbol-names';
import { marksIn, symbolBlock } from './lettering';
import { lineMarks, STROKES } from './link-depiction';
import type { Depiction, Mark } from './marks';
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

const isDrawn = (dash: Dash) => (depiction: Depiction) =>
  depiction.marks.some((mark) => 'dash' in mark && mark.dash === dash);
const outlines = (depiction: Depiction): Mark[] =>
  depiction.kind === 'frame'
    ? depiction.marks.filter((mark) => mark.kind === 'box' && mark.box.height > 40)
    : [];

const STYLES: (LegendEntry & { isIn(depiction: Depiction): boolean })[] = [
  {
    words: 'Entry frame',
    marks: card({ entry: true }),
    isIn: (depiction) => outlines(depiction).length % 2 === 0 && depiction.kind === 'frame',
  },
  {
    words: 'Many frames alike',
    marks: card({ stack: '×' }),
    isIn: (depiction) => outlines(depiction).length > 2,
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

/** Only what these depictions use, always in the same order. */
export function legendOf(depictions: readonly Depiction[]): LegendEntry[] {
  const used = new Set(
    depictions.flatMap(({ marks }) =>
      marks.flatMap((mark) => (mark.kind === 'symbol' ? [mark.symbol] : [])),
    ),
  );
  const order = Object.keys(SYMBOLS);
  const symbols = [...used]
    .sort((a, b) => order.indexOf(a) - order.indexOf(b))
    .map((symbol) => ({
      words: SYMBOL_WORDS[symbol],
      marks: marksIn(symbolBlock(symbol), boxAround(ORIGIN, 0)),
    }));
  const styles = STYLES.filter(({ isIn }) => depictions.some(isIn));
  return [...styles.map(({ words, marks }) => ({ words, marks })), ...symbols];
}
