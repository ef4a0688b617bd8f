import type { Component } from 'svelte';
import { idsOf, type Collection, type IdOf } from '../../shared/model/ids';
import { fail, ok, type Result } from '../../shared/result';
import { session } from '../session/session.svelte';

export const MENUS = [
  'File',
  'Edit',
  'Add',
  'Arrange',
  'View',
  'Adventure',
  'Play',
  'Help',
] as const;

/** Commands are listed by `order`, with a line between one hundred and the next. */
export interface CommandInfo {
  /** `area.verb` */
  id: string;
  title: string;
  icon?: Component;
  /** Such as `Mod+Shift+S`, `Alt+ArrowUp` or `L`. Mod is Cmd on macOS and Ctrl elsewhere. The first is shown. */
  shortcut?: string | string[];
  /**
   * Where the shortcut works. `app`: always, even while typing or with no map open. `map`, the
   * default: with a map open. `canvas`: with a map open, and not while typing or on a control.
   */
  scope?: 'app' | 'map' | 'canvas';
  menu?: { name: (typeof MENUS)[number]; order: number };
  toolbar?: number;
  /** Its place in the map's context menu, where it shows whenever it has a target. */
  contextMenu?: number;
  /** Left out of the palette, as each of the ten level digits is. */
  unlisted?: boolean;
  /** For a command that switches something on and off. */
  checked?(): boolean;
}

export interface Command extends CommandInfo {
  /** What running it now would do, or why it cannot run. Reactive. */
  prepare(): Result<() => unknown>;
}

/** `target` alone decides whether a command is enabled, why not, and what it acts on. */
export function defineCommand<T = undefined>(
  definition: CommandInfo & { target?(): Result<T>; run(target: T): unknown },
): Command {
  const { target, run, ...info } = definition;
  return {
    ...info,
    prepare() {
      if (info.scope !== 'app' && session.loads === 0) return fail('Open or start a map first.');
      // With no `target`, T is undefined.
      const found = target?.() ?? ok(undefined as T);
      return found.ok ? ok(() => run(found.value)) : found;
    },
  };
}

export function runCommand(command: Command): void {
  session.settle();
  const prepared = command.prepare();
  if (prepared.ok) prepared.value();
  else session.notify(prepared.reason);
}

export function selected<C extends Collection>(collection: C): IdOf<C>[] {
  return idsOf(collection, session.selection);
}

/** The target of a command that acts on exactly one thing. */
export function oneSelected<C extends Collection>(
  collection: C,
  otherwise: string,
): Result<IdOf<C>> {
  const [only] = selected(collection);
  return only && session.selection.length === 1 ? ok(only) : fail(otherwise);
}

const registered = new Map<string, Command>();

/** Called once at start-up, so that no feature has to import another to run its commands. */
export function registerCommands(commands: readonly Command[]): void {
  for (const command of commands) registered.set(command.id, command);
}

export function allCommands(): Command[] {
  return [...registered.values()];
}

export function commandById(id: string): Command | undefined {
  return registered.get(id);
}
