import BookOpen from '@lucide/svelte/icons/book-open';
import { collectionOf } from '../../shared/model/ids';
import { defineCommand, type Command } from '../commands/command';
import { showPanel } from '../commands/panes.svelte';
import { selectedAlone } from '../commands/targets';
import { pickFor } from './pick';

const HOLDERS = ['frames', 'nodes', 'barriers', 'conduits', 'occupants'];

export const commands: Command[] = [
  defineCommand({
    id: 'catalogue.add',
    title: 'Add from the Catalogue…',
    icon: BookOpen,
    shortcut: 'Mod+J',
    menu: { name: 'Add', order: 480 },
    contextMenu: 280,
    run() {
      const only = selectedAlone();
      if (only && HOLDERS.includes(collectionOf(only))) pickFor(only);
      else showPanel('catalogue');
    },
  }),
];
