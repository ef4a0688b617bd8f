import type { Edit } from '../../shared/edits/edit';
import { isInManuscript } from '../../shared/views/manuscript';
import { stage } from '../canvas/stage.svelte';
import { focusInspector } from '../commands/panes.svelte';
import { session } from '../session/session.svelte';

/** Adds something, shows it on the map, and puts the cursor in its name. */
export function addAndName(edit: Edit): void {
  const { select } = session.dispatch(edit);
  if (!select) return;
  session.reveal(select);
  const [made] = select;
  if (session.writing && made && isInManuscript(made)) stage.renaming = made;
  else void focusInspector();
}
