import Trash from '@lucide/svelte/icons/trash-2';
import { fail, ok } from '../../shared/base/result';
import { deleteElements } from '../../shared/edits/delete';
import {
  allMarked,
  cycleState,
  hasLevel,
  setLevel,
  toggleLock,
  toggleMark,
  withMark,
  type Mark,
} from '../../shared/edits/marks';
import { idsOf, type ElementId } from '../../shared/model/ids';
import { childrenOf, framesOf, nodesInOrder } from '../../shared/model/lookup';
import { currentFrame, currentLinks } from '../canvas/current';
import { stage } from '../canvas/stage.svelte';
import { defineCommand, editing, type Command } from '../commands/command';
import { offeredOn } from '../commands/context-menu';
import { selected, selectedAlone, some } from '../commands/targets';
import { session } from '../session/session.svelte';

const NO_BARRIER = 'Select a barrier, or walk through one with the arrow keys.';
const at = (order: number): Pick<Command, 'menu' | 'contextMenu'> => ({
  menu: { name: 'Edit', order },
  contextMenu: order + 200,
});
const chosen = (): readonly ElementId[] => session.selection;

function marking(
  mark: Mark,
  title: string,
  shortcut: string,
  order: number,
  ids = chosen,
): Command {
  const marked = (): ElementId[] => withMark(session.map, ids(), mark);
  return editing({
    id: `mark.${title.toLowerCase().replaceAll(' ', '-')}`,
    title,
    shortcut,
    ...at(order),
    checked: () => allMarked(session.map, marked(), mark),
    target: () =>
      some(marked(), ids === chosen ? `Nothing selected can be marked “${title}”.` : NO_BARRIER),
    run: (each) => session.dispatch(toggleMark(each, mark, title)),
  });
}

function levelling(shortcut: string, level: number | undefined): Command {
  return editing({
    id: `level.${level ?? 'inherit'}`,
    title: level ? `Set Level ${level}` : 'Inherit Level',
    shortcut,
    unlisted: level !== undefined,
    target: () => some(chosen().filter(hasLevel), 'Select something that has a level.'),
    run: (ids) => session.dispatch(setLevel(ids, level)),
  });
}

const onLinks: Command[] = [
  editing({
    id: 'barrier.cycle',
    title: 'Next Barrier State',
    shortcut: 'B',
    ...at(201),
    target: () => some(idsOf('barriers', currentLinks()), NO_BARRIER),
    run: (ids) => session.dispatch(cycleState(ids)),
  }),
  editing({
    id: 'link.lock',
    title: 'Lock or Unlock Link',
    shortcut: 'L',
    ...at(202),
    target: () =>
      some(selected('vertices').length > 0 ? selected('vertices') : currentLinks(), NO_BARRIER),
    run: (ids) => session.dispatch(toggleLock(ids)),
  }),
  marking('oneWay', 'One-Way Barrier', 'O', 203, currentLinks),
];

export const commands: Command[] = [
  editing({
    id: 'edit.rename',
    title: 'Rename',
    shortcut: ['Enter', 'F2'],
    menu: { name: 'Edit', order: 200 },
    contextMenu: 0,
    target() {
      const id = selectedAlone();
      return id ? ok(id) : fail('Select one thing to rename.');
    },
    run(id) {
      stage.camera?.keepInView(id);
      stage.renaming = id;
    },
  }),
  editing({
    id: 'edit.delete',
    title: 'Delete',
    icon: Trash,
    shortcut: ['Delete', 'Backspace'],
    menu: { name: 'Edit', order: 110 },
    contextMenu: 900,
    target: () => some(chosen(), 'Select something to delete.'),
    run(ids) {
      const frame = currentFrame()?.id;
      session.dispatch(deleteElements(ids));
      // The keyboard goes on from the frame that held it.
      if (frame && session.map.frames[frame]) session.select([frame]);
    },
  }),
  defineCommand({
    id: 'edit.selectAll',
    title: 'Select All',
    shortcut: 'Mod+A',
    scope: 'canvas',
    menu: { name: 'Edit', order: 111 },
    run() {
      const { shownMap: map } = session;
      const all = stage.entered
        ? framesOf(map, stage.entered)
        : [...nodesInOrder(map), ...childrenOf(map, undefined)];
      session.select(all.map(({ id }) => id));
    },
  }),
  ...onLinks.map((command) => offeredOn(['barriers', 'conduits', 'vertices'], command)),
  { ...marking('hidden', 'Hidden Link', 'Shift+H', 204, currentLinks), contextMenu: undefined },
  marking('hidden', 'Hidden', 'H', 205),
  marking('goal', 'Goal', 'G', 206),
  marking('entry', 'Entry Frame', 'Shift+E', 207),
  marking('pinned', 'Pinned', 'P', 208),
  ...Array.from({ length: 10 }, (_, index) => levelling(String((index + 1) % 10), index + 1)),
  levelling('-', undefined),
];
