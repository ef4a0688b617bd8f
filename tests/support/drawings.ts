import { marksOf } from '../../shared/scene/marks';
import { drawView } from '../../shared/scene/scene';
import { gmView } from '../../shared/views/gm-view';
import { named } from './maps';

export const draw = (map) => drawView(gmView(map)).depictions;
export const depictionOf = (map, name) => draw(map).find(({ id }) => id === named(map, name).id);
export const ofKind = (map, kind) => draw(map).filter((depiction) => depiction.kind === kind);

export const wordsOf = ({ labels }) =>
  labels.flatMap(({ marks }) => marks.flatMap(({ lines }) => lines ?? [])).join(' ');

/** All that tells a depiction from another on a page with no colour: not its inks, nor where it is. */
export const silhouetteOf = (depiction) =>
  JSON.stringify(
    marksOf(depiction).map(({ kind, symbol, lines, rings, stroke, strokes, fill }) => [
      kind,
      symbol,
      lines,
      rings?.map(({ length }) => length),
      [stroke ?? [], strokes ?? []].flat().map(({ weight, dash }) => [weight, dash]),
      ['paper', 'corridor', undefined].includes(fill),
    ]),
  );
