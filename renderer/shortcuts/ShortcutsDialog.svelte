<script lang="ts">
  import { allCommands } from '../commands/command';
  import Dialog from '../ui/Dialog.svelte';
  import { shortcutTable } from './shortcut-table';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog
  title="Keyboard shortcuts"
  description="Single keys work while the map or the outline has the focus."
  width={1040}
  {onclose}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
  <div class="scroller" role="group" aria-label="Shortcuts" tabindex="0">
    <div class="columns">
      {#each shortcutTable(allCommands()) as { title, rows } (title)}
        <h3 class="eyebrow">{title}</h3>
        <dl>
          {#each rows as row, index (index)}
            <div class="row">
              <dt class="grow">{row.title}</dt>
              <dd>
                {#each row.keys as keys (keys)}<kbd>{keys}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      {/each}
    </div>
  </div>
</Dialog>

<style>
  .scroller {
    margin: 0 -12px;
    padding: 8px 12px;
    overflow: auto;
    border-radius: var(--radius);
  }
  .columns {
    columns: 3 260px;
    column-gap: 36px;
  }
  h3 {
    padding-bottom: 3px;
    border-bottom: 1px solid var(--border);
    break-after: avoid;
  }
  dl {
    margin: 4px 0 16px;
  }
  .row {
    min-height: 25px;
    break-inside: avoid;
  }
  dd {
    display: flex;
    gap: 4px;
  }
</style>
