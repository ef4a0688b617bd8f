<!-- A description to be read, with nothing to press but its links and tables. -->
<script lang="ts">
  import { writeMarks, type Description } from '../../../shared/describe/fact';
  import { capitalised } from '../../../shared/text/wording';
  import FactLines from '../FactLines.svelte';

  const { description }: { description: Pick<Description, 'facts' | 'sides'> } = $props();
</script>

{#each [{ title: '', facts: description.facts }, ...description.sides] as { title, facts }, index (index)}
  {#if title}<h3 class="eyebrow">{title}</h3>{/if}
  {#if writeMarks(facts)}<p class="small muted">{capitalised(writeMarks(facts))}</p>{/if}
  <FactLines {facts} />
{/each}
