import type { Problem } from '../../shared/checks/check';
import { findElement } from '../../shared/model/map';
import { dialogs } from '../session/dialogs.svelte';
import { session } from '../session/session.svelte';
import WaiveDialog from './WaiveDialog.svelte';

export function goTo({ subjects }: Problem): void {
  session.reveal(subjects.filter((id) => findElement(session.shownMap, id)));
}

export function applyFix({ fix }: Problem): void {
  if (!fix || session.dispatch(fix).refused) return;
  session.notify(`Fixed: ${fix.label}.`);
}

export function askToWaive(problem: Problem): void {
  void dialogs.open(WaiveDialog, { problem });
}
