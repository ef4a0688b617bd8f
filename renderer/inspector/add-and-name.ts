import type { Edit } from '../../shared/edits/edit';
import { focusInspector } from '../commands/panes.svelte';
import { session } from '../session/session.svelte';

/** Adds something, shows it on the map, and puts the cursor in its name. */
export function addAndName(edit: Edit): void {
  const { select } = session.dispatch(edit);
  if (!select) return;
  session.reveal(select);
  void focusInspector();
}
