import cytoscape, {
  type CollectionReturnValue,
  type Core,
  type ElementDefinition,
} from 'cytoscape';
import { isSame } from '../../shared/base/derivations';
import type { Depiction } from '../../shared/scene/marks';
import type { Palette } from '../../shared/scene/styles';
import { elementsOf, STYLE } from './cytoscape-elements';

interface Mounted {
  depiction: Depiction;
  definitions: ElementDefinition[];
  elements: CollectionReturnValue;
}

/** Moves and restyles a depiction's elements, if it still has the same ones. That is cheaper than new ones. */
function reshaped({ definitions: old, elements }: Mounted, next: ElementDefinition[]): boolean {
  const kinds = (list: ElementDefinition[]): unknown =>
    list.map(({ data, classes }) => [data.id, classes]);
  if (!isSame(kinds(old), kinds(next))) return false;
  next.forEach(({ data, position }, index) => {
    const element = elements.getElementById(data.id ?? '');
    if (!isSame(old[index]?.data, data)) element.data(structuredClone(data));
    if (position && !isSame(old[index]?.position, position)) element.position({ ...position });
  });
  return true;
}

/** The depictions that Cytoscape holds. With no container it runs headless. */
export class MountedDepictions {
  readonly cy: Core;
  readonly #mounted = new Map<string, Mounted>();

  constructor(container?: HTMLElement) {
    // The gestures are ours, so Cytoscape's own are off.
    this.cy = cytoscape({
      container,
      style: STYLE,
      layout: { name: 'preset' },
      userPanningEnabled: false,
      userZoomingEnabled: false,
      boxSelectionEnabled: false,
      autoungrabify: true,
      autounselectify: true,
    });
  }

  has(key: string): boolean {
    return this.#mounted.has(key);
  }

  /** Mounts a depiction or replaces it. Says whether it was not mounted before. */
  set(depiction: Depiction, inks: Palette): boolean {
    const old = this.#mounted.get(depiction.key);
    if (old?.depiction === depiction) return false;
    const definitions = elementsOf(depiction, inks);
    const kept = old && reshaped(old, definitions) ? old.elements : undefined;
    if (old && !kept) this.cy.remove(old.elements);
    const elements = kept ?? this.cy.add(structuredClone(definitions));
    this.#mounted.set(depiction.key, { depiction, definitions, elements });
    return !old;
  }

  delete(key: string): void {
    const old = this.#mounted.get(key);
    if (old) this.cy.remove(old.elements);
    this.#mounted.delete(key);
  }

  clear(): void {
    if (this.#mounted.size === 0) return;
    this.cy.elements().remove();
    this.#mounted.clear();
  }

  batch(work: () => void): void {
    // An exception inside `cy.batch` would leave batching on.
    this.cy.startBatch();
    try {
      work();
    } finally {
      this.cy.endBatch();
    }
  }
}
