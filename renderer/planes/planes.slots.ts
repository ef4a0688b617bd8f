import type { Slot } from '../commands/slot';
import { session } from '../session/session.svelte';
import Looks from './Looks.svelte';
import Planes from './Planes.svelte';
import PlaneSwitch from './PlaneSwitch.svelte';

const hasPlanes = (): boolean => Object.keys(session.map.planes).length > 0;

export const slots: Slot[] = [
  {
    id: 'planes.list',
    place: 'inspector',
    order: 80,
    component: Planes,
    when: () => session.selection.length === 0,
  },
  {
    id: 'planes.looks',
    place: 'inspector',
    order: 50,
    component: Looks,
    when: () => session.selection.length === 1 && hasPlanes(),
  },
  { id: 'planes.switch', place: 'toolbar', order: 50, component: PlaneSwitch, when: hasPlanes },
];
