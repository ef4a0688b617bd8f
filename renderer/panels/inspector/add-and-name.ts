import type { Edit } from '../../../shared/edits/edit';
import { session } from '../../session/session.svelte';
import { focusInspector } from '../window/panels.svelte';

/** Adds something, shows it on the map, and puts the cursor in its name. */
export function addAndName(edit: Edit): void {
  const { select } = session.dispatch(edit);
  if (!select) return;
  session.reveal(select);
  void focusInspector();
}
