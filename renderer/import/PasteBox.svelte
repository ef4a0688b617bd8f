<script lang="ts">
  import Field from '../ui/Field.svelte';

  interface Props {
    label: string;
    placeholder: string;
    value: string;
    onchange: (value: string) => void;
  }
  const { label, placeholder, value, onchange }: Props = $props();

  let area: HTMLTextAreaElement | undefined = $state();

  export function selectLine(line: number): void {
    if (!area) return;
    const lines = area.value.split('\n', line);
    const end = lines.join('\n').length;
    // Taking the focus scrolls to the caret, which setting a selection does not.
    area.setSelectionRange(end, end);
    area.focus();
    area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  }
</script>

<!-- A text box that fills the height it is given. -->
<div class="box">
  <Field {label}>
    {#snippet children(control)}
      <!-- svelte-ignore a11y_autofocus -->
      <textarea
        bind:this={area}
        class="control"
        spellcheck="false"
        autofocus
        {...control}
        {placeholder}
        {value}
        oninput={(event) => onchange(event.currentTarget.value)}></textarea>
    {/snippet}
  </Field>
</div>

<style>
  .box {
    display: grid;
    flex: 1;
    min-height: 120px;
  }
  textarea {
    flex: 1;
    padding: 8px 10px;
    font-family: var(--font-mono);
    font-size: var(--text-small);
    line-height: 1.55;
    resize: none;
  }
</style>
