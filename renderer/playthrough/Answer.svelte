<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import type { Snippet } from 'svelte';

  const LOOKS = {
    Yes: { icon: CircleCheck, colour: 'var(--success)' },
    No: { icon: CircleX, colour: 'var(--danger)' },
    'Not always': { icon: CircleDashed, colour: 'var(--warning)' },
    'By a bypass': { icon: CircleDashed, colour: 'var(--warning)' },
    'No goal': { icon: CircleDashed, colour: 'var(--muted)' },
  };

  interface Props {
    question: string;
    answer: keyof typeof LOOKS;
    children: Snippet;
  }
  const { question, answer, children }: Props = $props();
  const look = $derived(LOOKS[answer]);
</script>

<div role="group" aria-label={question}>
  <look.icon size={17} color={look.colour} />
  <strong>{question}</strong>
  <strong style:color={look.colour}>{answer}</strong>
  <p class="small">{@render children()}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 8px;
  }
  p {
    grid-column: 2 / -1;
  }
</style>
