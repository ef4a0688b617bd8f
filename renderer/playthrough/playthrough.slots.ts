import Route from '@lucide/svelte/icons/route';
import type { Slot } from '../commands/slot';
import Lighting from './Lighting.svelte';
import PlaythroughPanel from './PlaythroughPanel.svelte';

export const slots: Slot[] = [
  { id: 'lighting', place: 'background', order: 0, component: Lighting },
  {
    id: 'playthrough',
    place: 'side',
    order: 100,
    title: 'Playthrough',
    icon: Route,
    component: PlaythroughPanel,
  },
];
