<script lang="ts">
  import TextArea from '../../../ui/TextArea.svelte';

  interface Props {
    label: string;
    value: readonly string[];
    onchange: (lines: string[]) => void;
  }
  const { label, value, onchange }: Props = $props();

  const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');

  // The text as typed has blank lines that the map does not keep. Only a change in the map redraws.
  let typed = '';
  const stored = $derived(value.join('\n'));
  const shown = $derived(linesOf(typed).join('\n') === stored ? typed : stored);

  function enter(text: string): void {
    typed = text;
    onchange(linesOf(text));
  }
</script>

<TextArea {label} placeholder="One on each line" value={shown} onchange={enter} />
