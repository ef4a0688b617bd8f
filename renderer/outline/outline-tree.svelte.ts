import { isIdOf, type ElementId } from '../../shared/model/ids';
import { session } from '../session/session.svelte';
import { outlineRows, pathTo, type OutlineRow } from './outline-rows';

/** On a map with more nodes than this, they start folded. */
const MAX_UNFOLDED_NODES = 12;

/** Which rows the outline shows, and which of them the keyboard is on. */
export class OutlineTree {
  #folding: ReadonlyMap<ElementId, boolean> = $state.raw(new Map());
  #cursor: OutlineRow | undefined = $state.raw();
  /** Where a range made with Shift starts. */
  #anchor = 0;
  readonly #nodesStartOpen = Object.keys(session.shownMap.nodes).length <= MAX_UNFOLDED_NODES;

  readonly rows = $derived(outlineRows(session.shownMap, (id) => this.#isExpanded(id)));
  readonly selected = $derived(new Set(session.selection));
  readonly active = $derived.by(() => {
    const cursor = this.#cursor;
    const isCursor = (row: OutlineRow): boolean =>
      row.id === cursor?.id && row.parent === cursor.parent;
    const index = cursor && this.selected.has(cursor.id) ? this.rows.findIndex(isCursor) : -1;
    return index >= 0 ? index : this.rows.findIndex((row) => this.selected.has(row.id));
  });

  #isExpanded(id: ElementId): boolean {
    return this.#folding.get(id) ?? (this.#nodesStartOpen && isIdOf('nodes', id));
  }

  fold(ids: readonly ElementId[], expanded: boolean): void {
    const changed = ids.filter((id) => this.#isExpanded(id) !== expanded);
    if (changed.length > 0)
      this.#folding = new Map([...this.#folding, ...changed.map((id) => [id, expanded] as const)]);
  }

  /** Unfolds whatever hides an element. */
  uncover(id: ElementId): void {
    if (!this.rows.some((row) => row.id === id)) this.fold(pathTo(session.shownMap, id), true);
  }

  choose(index: number, how: 'only' | 'toggle' | 'range' = 'only'): void {
    const row = this.rows[index];
    if (!row) return;
    if (how === 'range') {
      if (this.selected.size <= 1) this.#anchor = Math.max(0, this.active);
      const range = this.rows.slice(
        Math.min(index, this.#anchor),
        Math.max(index, this.#anchor) + 1,
      );
      session.select([...new Set(range.map(({ id }) => id))]);
    } else if (how === 'toggle') {
      const others = session.selection.filter((id) => id !== row.id);
      session.select(this.selected.has(row.id) ? others : [...others, row.id]);
      this.#anchor = index;
    } else session.reveal([row.id]);
    this.#cursor = row;
  }
}
