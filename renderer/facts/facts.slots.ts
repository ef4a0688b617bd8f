import type { Slot } from '../commands/slot';
import FactsSection from './FactsSection.svelte';

export const slots: Slot[] = [
  { id: 'facts', place: 'inspector', order: 100, component: FactsSection },
];
