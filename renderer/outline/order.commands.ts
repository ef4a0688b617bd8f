import ArrowDown from '@lucide/svelte/icons/arrow-down';
import ArrowUp from '@lucide/svelte/icons/arrow-up';
import ListOrdered from '@lucide/svelte/icons/list-ordered';
import { renumberInWalkingOrder } from '../../shared/edits/numbers';
import { stepInList } from '../../shared/edits/reorder';
import type { NodeId } from '../../shared/model/ids';
import { nodesAt } from '../../shared/model/whereabouts';
import { editing, type Command } from '../commands/command';
import { offeredOn } from '../commands/context-menu';
import { some } from '../commands/targets';
import { session } from '../session/session.svelte';

const STEPS = [
  { id: 'order.earlier', title: 'List Earlier', icon: ArrowUp, key: 'ArrowUp', step: -1 },
  { id: 'order.later', title: 'List Later', icon: ArrowDown, key: 'ArrowDown', step: 1 },
] as const;

function renumber(nodes: readonly NodeId[]): void {
  const before = session.map;
  const { map } = session.dispatch(renumberInWalkingOrder(nodes));
  session.notify(
    map === before
      ? 'The frames are numbered in walking order already.'
      : 'Renumbered. Anything already printed has the old numbers.',
  );
}

export const commands: Command[] = [
  ...STEPS.map(({ key, step, ...info }, index) =>
    offeredOn(
      ['chapters', 'nodes'],
      editing({
        ...info,
        shortcut: `Alt+Shift+${key}`,
        menu: { name: 'Arrange', order: 800 + index },
        contextMenu: 650 + index,
        target: () => stepInList(session.map, session.selection, step),
        run: (edit) => session.dispatch(edit),
      }),
    ),
  ),
  offeredOn(
    ['nodes'],
    editing({
      id: 'order.renumber',
      title: 'Renumber in Walking Order',
      icon: ListOrdered,
      menu: { name: 'Arrange', order: 802 },
      contextMenu: 652,
      target: () =>
        some(
          [...new Set(nodesAt(session.map, session.selection))].flatMap((id) => id ?? []),
          'Select a node.',
        ),
      run: renumber,
    }),
  ),
];
