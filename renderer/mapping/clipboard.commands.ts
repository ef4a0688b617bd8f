import type { Result } from '../../shared/base/result';
import type { ElementId } from '../../shared/model/ids';
import { defineCommand, editing, type Command } from '../commands/command';
import { some } from '../commands/targets';
import { session } from '../session/session.svelte';
import { copy, cut, duplicate, paste } from './clipboard';

const chosen = (): Result<readonly ElementId[]> =>
  some(session.selection, 'Select something first.');
const at = (order: number): Pick<Command, 'menu' | 'contextMenu'> => ({
  menu: { name: 'Edit', order },
  contextMenu: order + 700,
});

export const commands: Command[] = [
  editing({
    id: 'edit.cut',
    title: 'Cut',
    shortcut: 'Mod+X',
    ...at(100),
    target: chosen,
    run: cut,
  }),
  defineCommand({
    id: 'edit.copy',
    title: 'Copy',
    shortcut: 'Mod+C',
    scope: 'canvas',
    ...at(101),
    target: chosen,
    run: copy,
  }),
  editing({
    id: 'edit.paste',
    title: 'Paste',
    shortcut: 'Mod+V',
    ...at(102),
    run: paste,
  }),
  editing({
    id: 'edit.duplicate',
    title: 'Duplicate',
    shortcut: 'Mod+D',
    ...at(103),
    target: chosen,
    run: duplicate,
  }),
];
