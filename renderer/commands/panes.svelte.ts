import { tick } from 'svelte';
import { z } from 'zod';
import { clamp } from '../../shared/geometry/points';
import { preference } from '../platform/preferences.svelte';
import { slotsIn, type Slot } from './slot';

/** One of the three panes round the map. How it was left is remembered. */
export class Pane {
  /** Its size while its edge is being dragged, which is stored only when the drag ends. */
  dragged: number | undefined = $state();
  tab: string | undefined = $state();
  readonly #open: { value: boolean };
  readonly #size: { value: number };

  constructor(
    readonly name: string,
    readonly sizes: { min: number; usual: number; max: number },
    startsOpen: boolean,
  ) {
    this.#open = preference(`${name}.open`, z.boolean(), startsOpen);
    this.#size = preference(`${name}.size`, z.number().min(sizes.min).max(sizes.max), sizes.usual);
  }

  get open(): boolean {
    return this.#open.value;
  }

  set open(open: boolean) {
    if (open !== this.open) this.#open.value = open;
  }

  get size(): number {
    return this.dragged ?? this.#size.value;
  }

  set size(size: number) {
    this.#size.value = this.clamp(size);
    this.dragged = undefined;
  }

  clamp(size: number): number {
    return Math.round(clamp(size, this.sizes.min, this.sizes.max));
  }

  shownAmong(tabs: readonly Slot[]): Slot | undefined {
    return tabs.find(({ id }) => id === this.tab) ?? tabs[0];
  }
}

export const panes = {
  outline: new Pane('outline', { min: 170, usual: 232, max: 480 }, true),
  side: new Pane('side', { min: 290, usual: 320, max: 600 }, true),
  dock: new Pane('dock', { min: 110, usual: 200, max: 520 }, false),
};

/** Brings a side or dock tab to the front by its slot's id, opening its pane. */
export function showPanel(id: string): void {
  const pane = slotsIn('dock').some((slot) => slot.id === id) ? panes.dock : panes.side;
  pane.tab = id;
  pane.open = true;
}

/** Puts the cursor in the inspector's first field. */
export async function focusInspector(): Promise<void> {
  showPanel('inspector');
  await tick();
  const field = document.querySelector<HTMLElement>(
    '#inspector-form :is(input, textarea, button, [role=textbox])',
  );
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

const WORKPLACE = '[role=application], .manuscript [role=textbox]';
const FOCUSABLE = '[tabindex="0"], button:enabled:not([tabindex="-1"])';

/** Moves the focus on to the next part of the window, or back to the one before. */
export function focusNextRegion(step: 1 | -1): void {
  const regions = [...document.querySelectorAll('[data-region]')];
  const current = regions.findIndex((region) => region.contains(document.activeElement));
  const next = regions.at((Math.max(current, 0) + step) % regions.length);
  (
    next?.querySelector<HTMLElement>(`[role=tree], main :is(${WORKPLACE})`) ??
    next?.querySelector<HTMLElement>(FOCUSABLE)
  )?.focus();
}

/** Or the page, while one is writing. */
export function focusMap(): void {
  document.querySelector<HTMLElement>(`main :is(${WORKPLACE})`)?.focus();
}
