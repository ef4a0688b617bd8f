import type { Slot } from '../commands/slot';
import DiceSection from './DiceSection.svelte';

export const slots: Slot[] = [
  { id: 'generate.dice', place: 'inspector', order: -5, component: DiceSection },
];
