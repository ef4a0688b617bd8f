import Drama from '@lucide/svelte/icons/drama';
import type { Slot } from '../commands/slot';
import CastPanel from './CastPanel.svelte';

export const slots: Slot[] = [
  { id: 'cast', place: 'dock', order: 5, title: 'Cast', icon: Drama, component: CastPanel },
];
