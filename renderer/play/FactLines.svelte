<!-- Facts as the table reads them: the numbers run together, then each text. -->
<script lang="ts">
  import { factsAbout, type Fact } from '../../shared/describe/fact';
  import StoryText from '../elements/StoryText.svelte';
  import { tooltip } from '../ui/tooltip';

  const { facts }: { facts: readonly Fact[] } = $props();

  const numbers = $derived(factsAbout(facts, 'number', 'lock').filter(({ minor }) => !minor));
  const texts = $derived(
    factsAbout(facts, 'read-aloud', 'prose', 'detail', 'quality', 'hazard', 'ruleset'),
  );
</script>

{#if numbers.length > 0}
  <p class="small numbers">
    {#each numbers as { label, value, reason }, index (index)}
      <span {@attach tooltip(reason)}><span class="muted">{label}</span> {value}</span>
    {/each}
  </p>
{/if}
{#each texts as { topic, label, value, reason }, index (index)}
  {#if topic === 'read-aloud'}
    <blockquote><StoryText text={value} /></blockquote>
  {:else if topic === 'prose'}
    <div>
      {#if label}<span class="small muted">{label}</span>{/if}
      <StoryText text={value} />
    </div>
  {:else}
    <p class="small" {@attach tooltip(reason)}><span class="muted">{label}</span> {value}</p>
  {/if}
{/each}

<style>
  .numbers {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }
  blockquote {
    margin: 0;
    padding-left: 10px;
    border-left: 3px solid var(--accent);
    font-style: italic;
  }
</style>
