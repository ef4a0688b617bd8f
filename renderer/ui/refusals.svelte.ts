import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { SvelteSet } from 'svelte/reactivity';

const refused = new SvelteSet<Element>();

/** The fields that show a value which they have refused. */
export const refusals = {
  /** Attached to a field for as long as it does. */
  mark: ((field) => {
    untrack(() => refused.add(field));
    return () => void refused.delete(field);
  }) satisfies Attachment,

  /** While this holds, the dialog cannot be submitted. */
  get inDialog(): boolean {
    return [...refused].some((field) => field.closest('dialog'));
  },
};
