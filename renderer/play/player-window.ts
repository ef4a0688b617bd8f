import { showToPlayers } from '../../shared/ipc/play';
import { whatTheyHaveSeen } from '../../shared/play/as-left';
import type { PlayerView } from '../../shared/views/player-view-types';
import { updateFrom } from '../../shared/views/view-update';
import { invoke } from '../platform/bridge';
import { session } from '../session/session.svelte';
import { table } from './table.svelte';

let sent: PlayerView | undefined;

/** Opens the players' window, or brings it up to date. */
export function showWhatTheyHaveSeen({ open }: { open: boolean }): Promise<void> {
  const before = open ? undefined : sent;
  sent = whatTheyHaveSeen(table.state, session.plane);
  return invoke(showToPlayers, { update: updateFrom(before, sent), open });
}
