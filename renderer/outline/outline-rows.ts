import type { ElementId } from '../../shared/model/ids';
import type { AtlasMap } from '../../shared/model/map';
import { holderOf } from '../../shared/model/whereabouts';
import { listedIn } from '../elements/listed-in';

export interface OutlineRow {
  id: ElementId;
  /** A link is listed under each of its ends, so its id alone does not tell its rows apart. */
  parent: ElementId | undefined;
  depth: number;
  /** Absent where there is nothing inside. */
  expanded: boolean | undefined;
  /** Its place among its siblings, from 1, and how many they are. */
  place: number;
  of: number;
}

/** What an element is listed in, outermost first. */
export function pathTo(map: AtlasMap, id: ElementId): ElementId[] {
  const parent = holderOf(map, id);
  return parent ? [...pathTo(map, parent), parent] : [];
}

export function outlineRows(map: AtlasMap, isExpanded: (id: ElementId) => boolean): OutlineRow[] {
  const rows: OutlineRow[] = [];
  function list(siblings: { id: ElementId }[], parent: ElementId | undefined, depth: number): void {
    siblings.forEach(({ id }, index) => {
      const inside = listedIn(map, id);
      const expanded = inside.length > 0 ? isExpanded(id) : undefined;
      rows.push({ id, parent, depth, expanded, place: index + 1, of: siblings.length });
      if (expanded) list(inside, id, depth + 1);
    });
  }
  list(listedIn(map, undefined), undefined, 0);
  return rows;
}
