import ClipboardList from '@lucide/svelte/icons/clipboard-list';
import FolderInput from '@lucide/svelte/icons/folder-input';
import Import from '@lucide/svelte/icons/import';
import { defineCommand, type Command } from '../commands/command';
import { oneSelected } from '../commands/targets';
import { dialogs } from '../session/dialogs.svelte';
import { importFolder, openImport } from './open-import';
import StatBlockDialog from './StatBlockDialog.svelte';

export const commands: Command[] = [
  defineCommand({
    id: 'file.import',
    title: 'Import…',
    icon: Import,
    shortcut: 'Mod+I',
    scope: 'app',
    menu: { name: 'File', order: 200 },
    toolbar: 420,
    run: () => openImport(),
  }),
  defineCommand({
    id: 'file.import-folder',
    title: 'Import a Folder of Notes…',
    icon: FolderInput,
    scope: 'app',
    menu: { name: 'File', order: 205 },
    run: importFolder,
  }),
  defineCommand({
    id: 'add.statBlock',
    title: 'Paste a Stat Block…',
    icon: ClipboardList,
    menu: { name: 'Add', order: 490 },
    contextMenu: 290,
    target: () => oneSelected('frames', 'Select the frame to put it in.'),
    run: () => dialogs.open(StatBlockDialog, { pasted: '' }),
  }),
];
