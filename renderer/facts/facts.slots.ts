import type { Slot } from '../commands/slot';
import Numbers from './FactsSection.svelte';

export const slots: Slot[] = [
  { id: 'numbers', place: 'inspector', order: 100, component: Numbers },
];
