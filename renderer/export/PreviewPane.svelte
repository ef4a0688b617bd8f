<script lang="ts">
  import { tick } from 'svelte';
  import type { Preview } from '../../shared/print/preview';
  import { counted } from '../../shared/text/wording';
  import { optionsOf } from '../ui/options';
  import Segmented from '../ui/Segmented.svelte';
  import type { Pages } from './pdf-pages';
  import PreviewPage from './PreviewPage.svelte';

  interface Props {
    preview: Preview;
    pages: Pages | undefined;
    stale: boolean;
    /** The first page stands alone, so that the others face each other as they will on paper. */
    bound: boolean;
  }
  const { preview, pages, stale, bound }: Props = $props();

  const ZOOMS = optionsOf({ overview: 'Overview', page: 'Whole page', close: 'Close up' });
  let zoom = $state('page');
  let desk = $state<HTMLElement>();

  /** The page that was being read stays in view. */
  async function zoomTo(chosen: string): Promise<void> {
    const top = desk?.getBoundingClientRect().top ?? 0;
    const read = [...(desk?.querySelectorAll('[role=img]') ?? [])].find((page) => {
      const { bottom, height } = page.getBoundingClientRect();
      return bottom - height / 4 > top;
    });
    zoom = chosen;
    await tick();
    read?.scrollIntoView({ block: 'start' });
  }
</script>

{#if pages}
  <div class="row">
    <span class="grow small muted">{counted(pages.sizes.length, 'page')}</span>
    <Segmented label="Zoom" hideLabel value={zoom} options={ZOOMS} onchange={zoomTo} />
  </div>
{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section
  bind:this={desk}
  class={['desk', zoom, { stale }]}
  aria-label="Preview"
  aria-busy={stale}
  tabindex="0"
>
  {#if pages}
    {#each pages.sizes as size, index (index)}
      <PreviewPage {pages} {index} {size} />
      {#if bound && index === 0 && zoom === 'page'}<div class="turn"></div>{/if}
    {/each}
  {/if}
  {#each preview.texts as { path, text } (path)}
    <div class="file">
      {#if path}<h3 class="small muted">{path}</h3>{/if}
      <pre>{text}</pre>
    </div>
  {/each}
</section>

<style>
  .desk {
    --across: 1;
    --down: 1;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    place-content: safe center;
    gap: 12px;
    min-height: 0;
    padding: 12px;
    overflow: hidden scroll;
    scroll-padding: 12px;
    container-type: size;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--bg);
  }
  .page {
    scroll-snap-type: y mandatory;
  }
  .turn {
    width: 100%;
  }
  .overview {
    --across: 0.235;
  }
  .close {
    --down: 100;
  }
  .stale {
    opacity: 0.6;
  }
  .file {
    width: 100%;
    min-height: 100cqh;
  }
  pre {
    font: var(--text-small) / 1.5 var(--font-mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
