import type { Problem } from '../../shared/checks/check';
import { collectionOf } from '../../shared/model/ids';
import { findElement } from '../../shared/model/map';
import { dialogs } from '../session/dialogs.svelte';
import { session } from '../session/session.svelte';
import WaiveDialog from './WaiveDialog.svelte';

export function goTo({ subjects }: Problem): void {
  const ids = subjects.filter((id) => findElement(session.shownMap, id));
  session.reveal(ids);
  // All are brought into view, but things of different kinds have no fields to edit together.
  if (new Set(ids.map(collectionOf)).size > 1) session.select(ids.slice(0, 1));
}

export function applyFix({ fix }: Problem): void {
  if (!fix || session.dispatch(fix).refused) return;
  session.notify(`Fixed: ${fix.label}.`);
}

export function askToWaive(problem: Problem): void {
  void dialogs.open(WaiveDialog, { problem });
}
