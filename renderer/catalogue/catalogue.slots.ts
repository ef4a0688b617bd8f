import BookOpen from '@lucide/svelte/icons/book-open';
import type { Slot } from '../commands/slot';
import CatalogueActions from './CatalogueActions.svelte';
import CataloguePanel from './CataloguePanel.svelte';
import LibraryConnection from './LibraryConnection.svelte';

export const slots: Slot[] = [
  { id: 'catalogue.library', place: 'background', order: 50, component: LibraryConnection },
  { id: 'catalogue.actions', place: 'inspector', order: -10, component: CatalogueActions },
  {
    id: 'catalogue',
    place: 'side',
    order: 50,
    title: 'Catalogue',
    icon: BookOpen,
    component: CataloguePanel,
  },
];
