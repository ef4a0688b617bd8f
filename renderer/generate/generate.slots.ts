import type { Slot } from '../slots/slot';
import DiceSection from './DiceSection.svelte';

export const slots: Slot[] = [
  { id: 'generate.dice', place: 'inspector', order: -5, component: DiceSection },
];
