import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
import type { Slot } from '../commands/slot';
import Inspector from '../inspector/Inspector.svelte';
import { session } from '../session/session.svelte';
import PlayersBanner from './PlayersBanner.svelte';

export const slots: Slot[] = [
  {
    id: 'inspector',
    place: 'side',
    order: -1,
    title: 'Inspector',
    icon: SlidersHorizontal,
    component: Inspector,
  },
  {
    id: 'as-players',
    place: 'overlay',
    order: 0,
    component: PlayersBanner,
    when: () => session.seeAsPlayers,
  },
];
