import { SYMBOL_SIZE } from '../../scene/symbols';
import { SYMBOL_WORDS, type SymbolName } from '../../views/symbol-names';
import type { Artwork } from '../manuscript';
import { symbolAt } from './marks';
import { polyline, type Item } from './page';
import type { Inks } from './style';
import { shapesOf } from './svg';

const MIDDLE = SYMBOL_SIZE / 2;

/** The map's symbols, by the names under which the template sets them beside text. */
export function symbolFiles({ accent, paper }: Inks): [string, Artwork][] {
  const pipe = [2.5, SYMBOL_SIZE - 2.5].map((x) => ({ x, y: MIDDLE }));
  // These are the keys of that record.
  const names = Object.keys(SYMBOL_WORDS) as SymbolName[];
  const symbols: [string, Item[]][] = [
    ...names.map((name): [string, Item[]] => [
      name,
      [symbolAt(name, { x: MIDDLE, y: MIDDLE }, SYMBOL_SIZE, accent)],
    ]),
    [
      'conduit',
      [
        polyline(pipe, { stroke: accent, weight: 5 }),
        polyline(pipe, { stroke: paper, weight: 2.2 }),
      ],
    ],
  ];
  return symbols.map(([name, items]) => [
    `symbol-${name}.svg`,
    { svg: shapesOf({ width: SYMBOL_SIZE, height: SYMBOL_SIZE, items }) },
  ]);
}
