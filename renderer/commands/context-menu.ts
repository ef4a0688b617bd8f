import type { Collection } from '../../shared/model/ids';
import { session } from '../session/session.svelte';
import type { Command } from './command';
import { selected } from './targets';

/**
 * Keys reach from a frame to its barrier and back, but a right-click means the very thing under it.
 * So this command is in that menu only for these kinds of thing; `nothing` is empty space.
 */
export function offeredOn(kinds: readonly (Collection | 'nothing')[], command: Command): Command {
  const isChosen = (kind: Collection | 'nothing'): boolean =>
    kind === 'nothing' ? session.selection.length === 0 : selected(kind).length > 0;
  return {
    ...command,
    get contextMenu() {
      return kinds.some(isChosen) ? command.contextMenu : undefined;
    },
  };
}
