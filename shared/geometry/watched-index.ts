import { overlaps, type Box } from './boxes';
import { SpatialIndex } from './spatial-index';

/** After more changes than this, searching again is quicker than looking through them. */
const MOST_NOTED = 64;

/** A spatial index whose searches can be asked again cheaply, for as long as nothing near them has changed. */
export class WatchedIndex<T> {
  readonly #index = new SpatialIndex<T>();
  readonly #boxes = new Map<string, Box>();
  /** The latest changes, in a ring. */
  readonly #changes: Box[] = [];
  #count = 0;

  set(key: string, box: Box, value: T): void {
    this.delete(key);
    this.#index.add(box, value, key);
    this.#boxes.set(key, box);
    this.#note(box);
  }

  delete(key: string): void {
    const box = this.#boxes.get(key);
    if (!box) return;
    this.#index.delete(key);
    this.#boxes.delete(key);
    this.#note(box);
  }

  watch<A>(area: Box, answer: (found: T[]) => A): () => A {
    let [known, count] = [answer(this.#index.within(area)), this.#count];
    return () => {
      if (this.#hasChanged(area, count)) known = answer(this.#index.within(area));
      count = this.#count;
      return known;
    };
  }

  #note(box: Box): void {
    this.#changes[this.#count++ % MOST_NOTED] = box;
  }

  #hasChanged(area: Box, since: number): boolean {
    if (this.#count - since > MOST_NOTED) return true;
    for (let change = since; change < this.#count; change++)
      if (overlaps(this.#changes[change % MOST_NOTED] ?? area, area)) return true;
    return false;
  }
}
