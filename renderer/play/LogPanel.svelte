<script lang="ts">
  import { writeClock } from '../../shared/play/clock';
  import { isRevision } from '../../shared/play/edited/revision';
  import { entriesOf, writeRoll } from '../../shared/play/recap';
  import { session } from '../session/session.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import { table } from './table.svelte';

  const PAGE = 100;

  let shown = $state(PAGE);
  let onlyEdited = $state(false);
  const all = $derived(entriesOf(session.play, table.state).reverse());
  const edited = $derived(all.filter(({ event, setAside }) => setAside ?? isRevision(event)));
  const entries = $derived(onlyEdited && edited.length > 0 ? edited : all);
</script>

<ol aria-label="Log, latest first">
  {#if edited.length > 0}
    <li>
      <Checkbox
        label="Only what editing the design has touched ({edited.length})"
        value={onlyEdited}
        onchange={(value) => (onlyEdited = value)}
      />
    </li>
  {/if}
  {#each entries.slice(0, shown) as { event, at, setAside } (event)}
    <li>
      <span class="small muted time">{writeClock(at)}</span>
      <div class="grow">
        <p class={{ heading: event.heading }}>
          {#if isRevision(event)}<Badge tone="warning">Edit</Badge>{/if}
          {event.lines.join(' ')}
        </p>
        {#each event.rolls as roll, index (index)}<p class="small muted">
            {writeRoll(roll)}
          </p>{/each}
        {#if setAside}<p class="small"><Badge tone="warning">Set aside</Badge> {setAside}</p>{/if}
      </div>
    </li>
  {:else}
    <li class="muted">Nothing has happened yet.</li>
  {/each}
  {#if entries.length > shown}<li>
      <Button small onclick={() => (shown += PAGE)}>Show earlier</Button>
    </li>{/if}
</ol>

<style>
  ol {
    margin: 0;
    padding: 6px 12px;
    user-select: text;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 12px;
    padding: 3px 0;
    overflow-wrap: anywhere;
  }
  .time {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
  .heading {
    color: var(--accent);
    font-weight: 600;
  }
</style>
