import type { Component } from 'svelte';

export type SlotPlace =
  /** A tab beside the inspector. */
  | 'side'
  /** A tab under the canvas. */
  | 'dock'
  /** Below the inspector's usual fields. It reads the selection itself. */
  | 'inspector'
  /** In the inspector, in place of the form of something that the design does not have. */
  | 'made-in-play'
  | 'toolbar'
  | 'status'
  /** Laid over the canvas; it positions itself. */
  | 'overlay'
  /** Always mounted, on the welcome screen too, for effects and banners. */
  | 'background';

/** How a feature puts a component in the window without the window knowing the feature. */
export interface Slot {
  id: string;
  place: SlotPlace;
  order: number;
  component: Component;
  /** A tab's name. */
  title?: string;
  icon?: Component;
  /** A count to show on the tab. Reactive. */
  badge?(): number;
  /** Whether it is shown at all. Reactive. */
  when?(): boolean;
}

let registered: readonly Slot[] = [];

export function registerSlots(slots: readonly Slot[]): void {
  registered = slots.toSorted((a, b) => a.order - b.order);
}

export function slotsIn(place: SlotPlace): Slot[] {
  return registered.filter((slot) => slot.place === place && (slot.when?.() ?? true));
}
