import Route from '@lucide/svelte/icons/route';
import { defineCommand, type Command } from '../commands/command';
import { showPanel } from '../commands/panes.svelte';
import { twoFrames } from '../commands/targets';
import { routePicker } from './route-picker.svelte';

export const commands: Command[] = [
  defineCommand({
    id: 'playthrough.show',
    title: 'Show Playthrough',
    icon: Route,
    shortcut: 'Mod+Shift+T',
    menu: { name: 'Adventure', order: 501 },
    run: () => showPanel('playthrough'),
  }),
  defineCommand({
    id: 'playthrough.route',
    title: 'Find Route',
    icon: Route,
    menu: { name: 'Adventure', order: 502 },
    contextMenu: 500,
    target: () => twoFrames('Select two frames.'),
    run([from, to]) {
      routePicker.pick(from, to);
      showPanel('playthrough');
    },
  }),
];
