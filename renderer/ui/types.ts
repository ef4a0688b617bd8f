import type { Component } from 'svelte';

/** An icon from `@lucide/svelte/icons/…`. */
export type Icon = Component<{ size?: number | string }>;

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

export interface Option<T> {
  value: T;
  label: string;
  /** Quieter words beside the label, where there is room. */
  detail?: string;
  icon?: Icon;
}

export interface MenuItem {
  label: string;
  icon?: Icon;
  /** As it is shown, such as `Ctrl+K`. */
  shortcut?: string;
  disabled?: boolean;
  /** A line is drawn between neighbours of different groups. */
  group?: string;
  /** For an item that switches something on and off. */
  checked?: boolean;
  run(): void;
}

/** An item that opens a menu of its own. */
export interface Submenu extends Omit<MenuItem, 'run'> {
  items: readonly MenuItem[];
}

/** What every labelled control takes. */
export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: string;
  error?: string;
  disabled?: boolean;
}
