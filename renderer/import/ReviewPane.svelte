<script lang="ts">
  import type { Review } from '../../shared/outline/review';
  import { optionsOf } from '../ui/options';
  import Segmented from '../ui/Segmented.svelte';
  import HeadingList from './HeadingList.svelte';
  import type { ImportDraft } from './import-draft.svelte';
  import MentionList from './MentionList.svelte';

  const { draft, review }: { draft: ImportDraft; review: Review } = $props();

  let tab: 'headings' | 'mentions' = $state('headings');
  const tabs = $derived(
    optionsOf({ headings: 'Headings', mentions: `Mentions (${review.mentions.length})` }),
  );
</script>

<div class="stack">
  <Segmented label="Review" hideLabel options={tabs} value={tab} onchange={(to) => (tab = to)} />
  <div class="list">
    {#if tab === 'headings'}
      <HeadingList
        headings={review.headings}
        roles={draft.choices.roles}
        onchange={(roles) => draft.chooseRoles(roles)}
      />
    {:else}
      <MentionList
        mentions={review.mentions}
        ticks={draft.choices.mentions}
        onchange={(mentions) => (draft.choices = { ...draft.choices, mentions })}
      />
    {/if}
  </div>
</div>

<style>
  .list {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
