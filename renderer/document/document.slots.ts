import type { Slot } from '../commands/slot';
import DiskBanner from './DiskBanner.svelte';
import Lifecycle from './Lifecycle.svelte';
import NativeMenu from './NativeMenu.svelte';
import SaveStatus from './SaveStatus.svelte';

export const slots: Slot[] = [
  // Before the lifecycle, which tells main that the page is listening.
  { id: 'document.menu', place: 'background', order: 0, component: NativeMenu },
  { id: 'document.lifecycle', place: 'background', order: 1, component: Lifecycle },
  { id: 'document.disk', place: 'background', order: 2, component: DiskBanner },
  { id: 'document.status', place: 'status', order: 900, component: SaveStatus },
];
