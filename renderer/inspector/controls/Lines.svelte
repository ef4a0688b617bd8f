<script lang="ts">
  import TextArea from '../../ui/TextArea.svelte';

  interface Props {
    label: string;
    value: readonly string[];
    onchange: (lines: string[]) => void;
  }
  const { label, value, onchange }: Props = $props();

  const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');

  /** It may have blank lines, which the map does not keep. */
  let typed = '';
  let shown = $derived(linesOf(typed).join('\n') === value.join('\n') ? typed : value.join('\n'));

  function enter(text: string): void {
    shown = typed = text;
    onchange(linesOf(text));
  }
</script>

<TextArea {label} placeholder="One on each line" value={shown} onchange={enter} />
