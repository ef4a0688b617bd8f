<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import { entriesIn } from '../../shared/catalogue/entries-in';
  import type { Entry } from '../../shared/catalogue/entry';
  import { isA, isIdOf } from '../../shared/model/ids';
  import { findElement } from '../../shared/model/map';
  import { selectedAlone } from '../commands/targets';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import { library } from './library.svelte';
  import { pickFor } from './pick';

  const id = $derived(selectedAlone());
  const element = $derived(id && findElement(session.map, id));
  const keepable = $derived(element ? entriesIn(element) : []);
  const holder = $derived(id && (isIdOf('frames', id) || isIdOf('nodes', id)) ? id : undefined);
  const label = $derived(
    isA(element, 'nodes', 'frames')
      ? 'Save qualities'
      : isA(element, 'barriers')
        ? 'Save hazard to my library'
        : 'Save to my library',
  );

  async function save(entries: Entry[]): Promise<void> {
    for (const entry of entries) if (!(await library.change({ do: 'save-entry', entry }))) return;
    session.notify(`Saved ${entries.map(({ name }) => `“${name}”`).join(', ')} to your library.`);
  }
</script>

{#if holder || keepable.length > 0}
  <div class="row">
    {#if holder}
      <Button small icon={BookOpen} onclick={() => pickFor(holder)}>From the catalogue…</Button>
    {/if}
    {#if keepable.length > 0}
      <Button small variant="ghost" icon={BookmarkPlus} onclick={() => save(keepable)}>
        {label}
      </Button>
    {/if}
  </div>
{/if}

<style>
  div {
    flex-wrap: wrap;
    margin-bottom: 12px;
  }
</style>
