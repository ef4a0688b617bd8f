import RBush, { type BBox } from 'rbush';
import { overlaps, type Box } from './boxes';

interface Entry<T> extends BBox {
  box: Box;
  value: T;
}

function cornersOf({ x, y, width, height }: Box): BBox {
  return { minX: x, minY: y, maxX: x + width, maxY: y + height };
}

/** Finds things by where they are. */
export class SpatialIndex<T> {
  readonly #tree = new RBush<Entry<T>>();
  readonly #keyed = new Map<string, Entry<T>>();

  /** With a key, it takes the place of what had that key. */
  add(box: Box, value: T, key?: string): void {
    const { minX, minY, maxX, maxY } = cornersOf(box);
    const entry = { minX, minY, maxX, maxY, box, value };
    if (key !== undefined) {
      this.delete(key);
      this.#keyed.set(key, entry);
    }
    this.#tree.insert(entry);
  }

  delete(key: string): void {
    const entry = this.#keyed.get(key);
    if (entry) this.#tree.remove(entry);
    this.#keyed.delete(key);
  }

  meets(area: Box): boolean {
    return this.#tree.collides(cornersOf(area));
  }

  /** In no particular order. What only touches the area is not in it. */
  within(area: Box): T[] {
    return this.#tree
      .search(cornersOf(area))
      .filter(({ box }) => overlaps(box, area))
      .map(({ value }) => value);
  }
}
