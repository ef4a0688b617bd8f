<script lang="ts" module>
  /** It outlives the dialog. */
  let query = $state('');
</script>

<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { titleOf } from '../../shared/model/map';
  import { elementOption } from '../elements/element-options';
  import { session } from '../session/session.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SearchList from '../ui/SearchList.svelte';
  import type { Option } from '../ui/types';
  import { searchText, type Match } from './search-text';

  const { onclose }: { onclose: () => void } = $props();

  function search(words: string): Option<Match>[] {
    const { map } = session;
    return searchText(map, words).map((match) => ({
      ...(match.id ? elementOption(map, match.id) : { label: titleOf(map), icon: BookOpen }),
      value: match,
    }));
  }

  function reveal({ value: { id } }: Option<Match>): void {
    onclose();
    session.reveal(id ? [id] : []);
  }
</script>

<Dialog title="Search" bare width={600} {onclose}>
  <SearchList
    label="Search all text"
    bind:query
    rowHeight={46}
    {search}
    empty={() =>
      query.trim()
        ? 'Nothing on this map holds those words.'
        : 'Type to search names, every text, and states such as “locked”.'}
    onpick={reveal}
  >
    {#snippet row({ label, detail, value })}
      <span class="grow">
        <span class="row">
          <strong class="truncate">{label}</strong><span class="grow small muted truncate">
            {detail}
          </span>
        </span>
        <span class="small muted truncate words">
          {value.before}<mark>{value.matched}</mark>{value.after}
        </span>
      </span>
    {/snippet}
  </SearchList>
</Dialog>

<style>
  .words {
    display: block;
  }
  mark {
    background: none;
    color: var(--accent);
    font-weight: 600;
  }
</style>
