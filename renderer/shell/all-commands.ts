import type { Command } from '../commands/command';

const modules = import.meta.glob<Command[]>('../**/*.commands.ts', {
  eager: true,
  import: 'commands',
});

/** The commands of every `*.commands.ts` file. Only start-up and tests import this. */
export const commands: readonly Command[] = Object.values(modules).flat();
