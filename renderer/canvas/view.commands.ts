import Focus from '@lucide/svelte/icons/focus';
import LogIn from '@lucide/svelte/icons/log-in';
import Maximize from '@lucide/svelte/icons/maximize';
import Minus from '@lucide/svelte/icons/minus';
import Palette from '@lucide/svelte/icons/palette';
import Plus from '@lucide/svelte/icons/plus';
import { fail, ok } from '../../shared/base/result';
import { nodesAt } from '../../shared/model/whereabouts';
import { defineCommand, type Command } from '../commands/command';
import { offeredOn } from '../commands/context-menu';
import { session } from '../session/session.svelte';
import { WHEEL_USES, wheelUse, type WheelUse } from './gestures/wheel';
import { stage } from './stage.svelte';

const ZOOM_STEP = 1.3;
const WHEEL_TITLES: Record<WheelUse, string> = {
  guess: 'Scrolling Guesses Mouse or Trackpad',
  zoom: 'Scrolling Always Zooms',
  pan: 'Scrolling Always Pans',
};

export const commands: Command[] = [
  defineCommand({
    id: 'view.zoom-in',
    title: 'Zoom In',
    icon: Plus,
    shortcut: ['Mod+=', 'Mod++'],
    menu: { name: 'View', order: 0 },
    run: () => stage.camera?.zoomBy(ZOOM_STEP),
  }),
  defineCommand({
    id: 'view.zoom-out',
    title: 'Zoom Out',
    icon: Minus,
    shortcut: 'Mod+-',
    menu: { name: 'View', order: 1 },
    run: () => stage.camera?.zoomBy(1 / ZOOM_STEP),
  }),
  offeredOn(
    ['nothing'],
    defineCommand({
      id: 'view.fit',
      title: 'Fit the Map',
      icon: Maximize,
      shortcut: 'Mod+0',
      menu: { name: 'View', order: 2 },
      contextMenu: 902,
      run: () => stage.camera?.fit(),
    }),
  ),
  defineCommand({
    id: 'view.fit-selection',
    title: 'Zoom to Selection',
    icon: Focus,
    shortcut: 'Z',
    scope: 'canvas',
    menu: { name: 'View', order: 3 },
    target: () =>
      session.selection.length > 0 ? ok(session.selection) : fail('Select something to zoom to.'),
    run: (ids) => stage.camera?.fit(ids),
  }),
  defineCommand({
    id: 'view.enter',
    title: 'Enter Node',
    icon: LogIn,
    shortcut: 'E',
    scope: 'canvas',
    menu: { name: 'View', order: 4 },
    contextMenu: 900,
    target() {
      const nodes = nodesAt(session.shownMap, session.selection.slice(0, 1));
      const node = nodes.find((id) => id && id !== stage.entered);
      return node && !session.seeAsPlayers
        ? ok(node)
        : fail('Select a node, or a conduit that leads to one.');
    },
    run: (node) => (stage.entered = node),
  }),
  defineCommand({
    id: 'view.back',
    title: 'Deselect, or Leave the Node',
    shortcut: 'Escape',
    scope: 'canvas',
    menu: { name: 'View', order: 5 },
    target: () =>
      session.selection.length > 0 || stage.entered || session.seeAsPlayers
        ? ok(undefined)
        : fail('Nothing is selected or entered.'),
    run() {
      if (session.seeAsPlayers) session.showAsPlayers(false);
      else if (session.selection.length > 0) session.select([]);
      else stage.entered = undefined;
    },
  }),
  ...WHEEL_USES.map((use, index) =>
    defineCommand({
      id: `view.wheel-${use}`,
      title: WHEEL_TITLES[use],
      menu: { name: 'View', order: 100 + index },
      checked: () => wheelUse.value === use,
      run: () => (wheelUse.value = use),
    }),
  ),
  defineCommand({
    id: 'view.colour-by-level',
    title: 'Colour by Level',
    icon: Palette,
    menu: { name: 'View', order: 6 },
    checked: () => stage.colourByLevel,
    run: () => (stage.colourByLevel = !stage.colourByLevel),
  }),
];
