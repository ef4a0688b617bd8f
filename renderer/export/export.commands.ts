import FileOutput from '@lucide/svelte/icons/file-output';
import Printer from '@lucide/svelte/icons/printer';
import { defineCommand, type Command } from '../commands/command';
import { openExport } from './open-export';

export const commands: Command[] = [
  defineCommand({
    id: 'file.export',
    title: 'Export…',
    icon: FileOutput,
    shortcut: 'Mod+E',
    menu: { name: 'File', order: 210 },
    toolbar: 430,
    run: () => openExport(),
  }),
  defineCommand({
    id: 'file.print',
    title: 'Print…',
    icon: Printer,
    shortcut: 'Mod+P',
    menu: { name: 'File', order: 220 },
    run: () => openExport({ printing: true }),
  }),
];
