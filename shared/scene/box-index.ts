import { overlaps, type Box } from '../geometry/boxes';

const FINEST_CELL = 1024;
const COLUMNS = 1 << 15;

interface Entry<T> {
  box: Box;
  value: T;
  cell: Set<Entry<T>>;
}

/**
 * Finds things by where they are. Each lies in the one cell that holds its top left corner, in the
 * finest grid whose cells are as large as it is, so a huge box costs no more than a card.
 */
export class BoxIndex<T> {
  readonly #entries = new Map<string, Entry<T>>();
  readonly #grids = new Map<number, Map<number, Set<Entry<T>>>>();

  set(key: string, box: Box, value: T): void {
    this.delete(key);
    let size = FINEST_CELL;
    while (size < Math.max(box.width, box.height)) size *= 4;
    const grid = this.#grids.get(size) ?? new Map<number, Set<Entry<T>>>();
    const address = Math.floor(box.y / size) * COLUMNS + Math.floor(box.x / size);
    const entry = { box, value, cell: grid.get(address) ?? new Set<Entry<T>>() };
    this.#grids.set(size, grid.set(address, entry.cell.add(entry)));
    this.#entries.set(key, entry);
  }

  delete(key: string): void {
    const entry = this.#entries.get(key);
    entry?.cell.delete(entry);
    this.#entries.delete(key);
  }

  /** In no particular order. */
  within(area: Box): T[] {
    const found: T[] = [];
    const search = (cell: Iterable<Entry<T>> = []): void => {
      for (const { box, value } of cell) if (overlaps(box, area)) found.push(value);
    };
    for (const [size, grid] of this.#grids) {
      const left = Math.floor(area.x / size) - 1;
      const top = Math.floor(area.y / size) - 1;
      const right = Math.floor((area.x + area.width) / size);
      const bottom = Math.floor((area.y + area.height) / size);
      if ((right - left + 1) * (bottom - top + 1) > grid.size) {
        for (const cell of grid.values()) search(cell);
        continue;
      }
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) search(grid.get(row * COLUMNS + column));
      }
    }
    return found;
  }
}
