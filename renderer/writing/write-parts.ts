import { inOneStep, type Edit } from '../../shared/edits/edit';
import { renameElement } from '../../shared/edits/update';
import { writeText } from '../../shared/edits/write-text';
import type { Part } from '../../shared/views/manuscript';
import { session } from '../session/session.svelte';

function editOf({ key, owner, path, kind, label, text }: Part): Edit {
  if (owner && kind === 'name') return renameElement(owner, text);
  const what = label.startsWith('GM') ? label : label.toLowerCase();
  return { ...writeText(owner, path, text, `Change ${what}`), mergeKey: key };
}

/** Puts what was typed in the map. */
export function writeParts(typed: readonly Part[]): boolean {
  const [only, other] = typed.map(editOf);
  if (only && !other) session.hold(only);
  else session.dispatch(inOneStep('Change text', typed.map(editOf)));
  return true;
}
