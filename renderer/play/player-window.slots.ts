import type { Slot } from '../commands/slot';
import PlayerWindowFeed from './PlayerWindowFeed.svelte';

export const slots: Slot[] = [
  { id: 'play.player-window', place: 'background', order: 1, component: PlayerWindowFeed },
];
