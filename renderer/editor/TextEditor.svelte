<!-- The editor for one text, as a form has it. -->
<script lang="ts">
  import { Compartment } from '@codemirror/state';
  import { EditorView, placeholder as showWhileEmpty } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { Part } from '../../shared/views/manuscript';
  import { createEditor } from './editor.svelte';

  interface Props {
    part: Part;
    placeholder: string;
    /** Called on every keystroke. It gives false to turn the text down. */
    onchange: (text: string) => boolean;
  }
  const { part, placeholder, onchange }: Props = $props();
  // Apart from the props, which are new with every edit.
  const label = $derived(part.label);
  const hint = $derived(placeholder);
  const wording = new Compartment();

  function edit(parent: HTMLElement): void {
    const view = createEditor({
      parent,
      parts: () => [part],
      write: (typed) => typed.every(({ text }) => onchange(text)),
      extensions: wording.of([]),
    });
    $effect(() => {
      const words = [
        showWhileEmpty(hint),
        EditorView.contentAttributes.of({ 'aria-label': label }),
      ];
      untrack(() => view.dispatch({ effects: wording.reconfigure(words) }));
    });
  }
</script>

<div {@attach edit}></div>
