import Drama from '@lucide/svelte/icons/drama';
import UserPlus from '@lucide/svelte/icons/user-plus';
import { addElement } from '../../shared/edits/add';
import { defineCommand, editing, type Command } from '../commands/command';
import { showPanel } from '../commands/panes.svelte';
import { addAndName } from '../inspector/add-and-name';

export const commands: Command[] = [
  defineCommand({
    id: 'cast.show',
    title: 'Cast',
    icon: Drama,
    menu: { name: 'Adventure', order: 504 },
    run: () => showPanel('cast'),
  }),
  editing({
    id: 'cast.add',
    title: 'Add to the Cast',
    icon: UserPlus,
    menu: { name: 'Add', order: 106 },
    run: () => addAndName(addElement('occupants', { kind: 'npc' })),
  }),
];
