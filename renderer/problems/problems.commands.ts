import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import { defineCommand, type Command } from '../commands/command';
import { showPanel } from '../commands/panes.svelte';

export const commands: Command[] = [
  defineCommand({
    id: 'problems.show',
    title: 'Show Problems',
    icon: TriangleAlert,
    shortcut: 'Mod+Shift+M',
    menu: { name: 'Adventure', order: 500 },
    run: () => showPanel('problems'),
  }),
];
