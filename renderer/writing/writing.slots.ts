import type { Slot } from '../commands/slot';
import Backlinks from './Backlinks.svelte';

export const slots: Slot[] = [
  { id: 'backlinks', place: 'inspector', order: 90, component: Backlinks },
];
