import Route from '@lucide/svelte/icons/route';
import { fail, ok } from '../../shared/result';
import { defineCommand, selected, type Command } from '../commands/command';
import { showPanel } from '../panels/window/panels.svelte';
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
    target() {
      const [from, to, third] = selected('frames');
      return from && to && !third ? ok({ from, to }) : fail('Select two frames.');
    },
    run({ from, to }) {
      routePicker.pick(from, to);
      showPanel('playthrough');
    },
  }),
];
