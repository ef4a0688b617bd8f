import { SvelteSet } from 'svelte/reactivity';

/** Text that the GM has typed into a dialog and that is on no map yet, by what to call it. */
export const drafts = new SvelteSet<string>();

export function noteDraft(name: string, text: string): void {
  if (text.trim() === '') drafts.delete(name);
  else drafts.add(name);
}
