import Scale from '@lucide/svelte/icons/scale';
import { defineCommand, type Command } from '../commands/command';
import { dialogs } from '../session/dialogs.svelte';
import HouseRulesDialog from './HouseRulesDialog.svelte';

export const commands: Command[] = [
  defineCommand({
    id: 'rules.house',
    title: 'House Rules…',
    icon: Scale,
    menu: { name: 'Adventure', order: 503 },
    run: () => dialogs.open(HouseRulesDialog, {}),
  }),
];
