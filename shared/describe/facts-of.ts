import { isIdOf, type ElementId } from '../model/ids';
import { nameOf, type AtlasMap } from '../model/map';
import { DIRECTIONS, framesOfCrossing } from '../rules/barriers';
import { itemFigures, keyFigures, occupantFigures } from './content-facts';
import type { Figure, FigureGroup } from './fact';
import { barrierFigures, conduitEndFigures, endName, verticeFigures } from './link-facts';
import { frameFigures, nodeFigures } from './place-facts';

function single<T>(element: T | undefined, figures: (element: T) => Figure[]): FigureGroup[] {
  return element ? [{ title: '', figures: figures(element) }] : [];
}

function groupsOf(map: AtlasMap, id: ElementId): FigureGroup[] {
  if (isIdOf('frames', id)) {
    const frame = map.frames[id];
    return frame ? frameFigures(map, frame) : [];
  }
  if (isIdOf('barriers', id)) {
    const barrier = map.barriers[id];
    if (!barrier) return [];
    return DIRECTIONS.map((direction) => ({
      title: framesOfCrossing(barrier, direction)
        .map((frameId) => nameOf(map, frameId))
        .join(' → '),
      figures: barrierFigures(map, barrier, direction),
    }));
  }
  if (isIdOf('conduits', id)) {
    const conduit = map.conduits[id];
    if (!conduit) return [];
    return conduit.ends.map((end) => ({
      title: `At ${endName(map, end)}`,
      figures: conduitEndFigures(map, conduit, end),
    }));
  }
  if (isIdOf('nodes', id)) return single(map.nodes[id], (node) => nodeFigures(map, node));
  if (isIdOf('vertices', id)) return single(map.vertices[id], (one) => verticeFigures(map, one));
  if (isIdOf('occupants', id)) return single(map.occupants[id], (one) => occupantFigures(map, one));
  if (isIdOf('keys', id)) return single(map.keys[id], (key) => keyFigures(map, key));
  return isIdOf('items', id) ? single(map.items[id], itemFigures) : [];
}

/** Every number that follows from an element: a group for each side of a barrier or conduit. */
export function figuresOf(map: AtlasMap, id: ElementId): FigureGroup[] {
  return groupsOf(map, id).filter((group) => group.figures.length > 0);
}
