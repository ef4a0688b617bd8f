<!-- The editor for one text, as a form has it. -->
<script lang="ts">
  import { EditorView, placeholder as placeholderOf } from '@codemirror/view';
  import type { Part } from '../../shared/views/manuscript';
  import { createEditor } from './editor.svelte';

  interface Props {
    part: Part;
    placeholder: string;
    /** Called on every keystroke. It gives false to turn the text down. */
    onchange: (text: string) => boolean;
  }
  const { part, placeholder, onchange }: Props = $props();
  // The editor is made anew only when these change, and not with every text.
  const label = $derived(part.label);
  const hint = $derived(placeholder);

  function edit(parent: HTMLElement): void {
    createEditor({
      parent,
      parts: () => [part],
      write: (typed) => typed.every(({ text }) => onchange(text)),
      extensions: [placeholderOf(hint), EditorView.contentAttributes.of({ 'aria-label': label })],
    });
  }
</script>

<div {@attach edit}></div>
