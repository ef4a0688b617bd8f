import type { Slot } from '../commands/slot';
import DiceSection from './DiceSection.svelte';
import StoryDice from './StoryDice.svelte';

export const slots: Slot[] = [
  { id: 'generate.dice', place: 'inspector', order: -5, component: DiceSection },
  { id: 'generate.story-dice', place: 'inspector', order: -5, component: StoryDice },
];
