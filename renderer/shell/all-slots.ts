import type { Slot } from '../commands/slot';

const modules = import.meta.glob<Slot[]>('../**/*.slots.ts', { eager: true, import: 'slots' });

/** The slots of every `*.slots.ts` file. Only start-up imports this. */
export const slots: readonly Slot[] = Object.values(modules).flat();
