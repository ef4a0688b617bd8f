import type { Slot } from '../slots/slot';
import Numbers from './Numbers.svelte';

export const slots: Slot[] = [
  { id: 'numbers', place: 'inspector', order: 100, component: Numbers },
];
