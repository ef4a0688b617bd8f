<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Entry } from '../../shared/catalogue/entry';
  import { isFromLibrary } from '../../shared/catalogue/library';
  import { writeRange } from '../../shared/dice/table';
  import Badge from '../ui/Badge.svelte';
  import { steerResults } from '../ui/list-keys';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import VirtualList from '../ui/VirtualList.svelte';
  import { startCatalogueDrag } from './drop';
  import EntryCard from './EntryCard.svelte';
  import { captionOf, searchEntries, SHELVES } from './shelves';

  interface Props {
    entries: readonly Entry[];
    /** They are one dice table, so each shows its faces. */
    byDice?: boolean;
    draggable?: boolean;
    onchoose?: (entry: Entry | undefined) => void;
    /** On Enter or a double click. */
    onpick: (entry: Entry) => void;
    actions?: Snippet<[Entry]>;
  }
  const { entries, byDice = false, draggable = false, onchoose, onpick, actions }: Props = $props();
  const id = $props.id();

  let query = $state('');
  let shelf = $state('Everything');
  let wanted = $state(0);

  const shelves = $derived(SHELVES.filter((each) => draggable || entries.some(each.holds)));
  const onShelf = $derived(
    entries.filter((entry) => SHELVES.find(({ label }) => label === shelf)?.holds(entry)),
  );
  const found = $derived(searchEntries(onShelf, query));
  const active = $derived(Math.min(wanted, found.length - 1));
  const chosen = $derived(found[active]);
  const sides = $derived(Math.max(...entries.map(({ roll }) => roll?.to ?? 0)));

  $effect(() => onchoose?.(chosen));

  function onkeydown(event: KeyboardEvent): void {
    steerResults(event, { found, active, move: (row) => (wanted = row), pick: onpick });
  }
</script>

<div class="stack browser">
  <div class="row">
    <div class="grow">
      <TextField
        label="Search the catalogue"
        hideLabel
        placeholder={byDice ? 'Search, or enter what you rolled' : 'Search'}
        role="combobox"
        aria-expanded={found.length > 0}
        aria-controls={id}
        aria-activedescendant={chosen && `${id}-${active}`}
        value={query}
        onchange={(value) => ([query, wanted] = [value, 0])}
        {onkeydown}
      />
    </div>
    {#if !byDice}
      <div class="shelf">
        <Select
          label="Kind"
          hideLabel
          value={shelf}
          options={shelves.map(({ label }) => ({ value: label, label }))}
          onchange={(value) => ([shelf, wanted] = [value, 0])}
        />
      </div>
    {/if}
  </div>

  {#if chosen}
    <VirtualList
      {id}
      role="listbox"
      aria-label="Entries"
      tabindex={-1}
      items={found}
      rowHeight={28}
      {active}
    >
      {#snippet row(entry, index)}
        <button
          type="button"
          id="{id}-{index}"
          class="row entry"
          role="option"
          tabindex="-1"
          aria-selected={index === active}
          {draggable}
          onclick={() => (wanted = index)}
          ondblclick={() => onpick(entry)}
          ondragstart={(event) => startCatalogueDrag(event.dataTransfer, entry)}
        >
          {#if byDice}
            <span class="faces small muted">{entry.roll && writeRange(entry.roll, sides)}</span>
          {/if}
          <span class="grow truncate">{entry.name}</span>
          {#if isFromLibrary(entry)}<Badge tone="accent">mine</Badge>{/if}
          <span class="small muted caption">{captionOf(entry)}</span>
        </button>
      {/snippet}
    </VirtualList>
    <EntryCard entry={chosen}>{@render actions?.(chosen)}</EntryCard>
  {:else}
    <p class="muted" role="status">
      {onShelf.length > 0
        ? 'Nothing matches.'
        : 'Nothing here yet. Select a creature or an item on the map, and choose “Save to my library” in the inspector.'}
    </p>
  {/if}
</div>

<style>
  .browser {
    flex: 1;
    min-height: 0;
  }
  .shelf {
    width: 116px;
  }
  .entry {
    padding: 0 8px;
    border-radius: var(--radius);
    &:hover {
      background: var(--hover);
    }
    &[draggable='true'] {
      cursor: grab;
    }
    &[aria-selected='true'] {
      background: var(--accent-soft);
      box-shadow: inset 2px 0 var(--accent);
    }
  }
  .faces {
    width: 40px;
    font-variant-numeric: tabular-nums;
  }
  .caption {
    white-space: nowrap;
  }
  p {
    padding: 16px;
    text-align: center;
  }
</style>
