<script lang="ts">
  import type { Choices, MentionRead } from '../../shared/outline/review';
  import Badge from '../ui/Badge.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import VirtualList from '../ui/VirtualList.svelte';

  interface Props {
    mentions: readonly MentionRead[];
    ticks: Choices['mentions'];
    onchange: (ticks: Choices['mentions']) => void;
  }
  const { mentions, ticks, onchange }: Props = $props();

  const ticked = $derived(mentions.filter(({ isWay }) => isWay).length);

  function tick(chosen: readonly MentionRead[], isWay: boolean): void {
    onchange(new Map([...(ticks ?? []), ...chosen.map(({ key }) => [key, isWay] as const)]));
  }
</script>

{#if mentions.length === 0}
  <p class="all small muted">No room mentions another that it has no way to.</p>
{:else}
  <div class="all">
    <Checkbox
      label="Make a way of every mention"
      value={ticked === mentions.length}
      mixed={ticked > 0 && ticked < mentions.length}
      onchange={(isWay) => tick(mentions, isWay)}
    />
  </div>
  <VirtualList items={mentions} rowHeight={68} role="group" aria-label="Mentions">
    {#snippet row(mention)}
      <div class="mention">
        <div class="row">
          <div class="grow truncate">
            <Checkbox
              label="{mention.from} to {mention.to}"
              value={mention.isWay}
              onchange={(isWay) => tick([mention], isWay)}
            />
          </div>
          {#each mention.states as state (state)}<Badge>{state}</Badge>{/each}
        </div>
        <p class="small muted" title={mention.sentence}>{mention.sentence}</p>
      </div>
    {/snippet}
  </VirtualList>
{/if}

<style>
  .all {
    padding: 4px 10px;
    border-bottom: 1px solid var(--border);
  }
  .mention {
    padding: 4px 10px 0;
    overflow: hidden;
  }
  .row {
    white-space: nowrap;
  }
  .mention p {
    max-height: 2lh;
    padding-left: 22px;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
