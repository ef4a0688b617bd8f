<script lang="ts">
  import type { Glimpse } from '../../shared/describe/glimpse';
  import Markdown from '../ui/Markdown.svelte';

  const { glimpse }: { glimpse: Glimpse } = $props();
</script>

{#each glimpse.texts as { topic, value }, index (index)}
  <section class={{ aloud: topic === 'read-aloud' }}><Markdown text={value} /></section>
{/each}
{#if glimpse.contents.length > 0}
  <ul class="plain-list">
    {#each glimpse.contents as line, index (index)}<li class="truncate">{line}</li>{/each}
  </ul>
{/if}

<style>
  section {
    display: -webkit-box;
    max-height: 10lh;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }
  .aloud {
    padding-left: 7px;
    border-left: 2px solid var(--accent);
    font-style: italic;
  }
  ul {
    padding-top: 3px;
    border-top: 1px solid var(--border);
  }
</style>
