import type { Slot } from '../commands/slot';
import Revisions from './Revisions.svelte';

export const slots: Slot[] = [
  { id: 'play.revisions', place: 'background', order: 1, component: Revisions },
];
