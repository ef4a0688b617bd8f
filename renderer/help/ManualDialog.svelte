<script lang="ts">
  import { tick } from 'svelte';
  import { openLink } from '../../shared/ipc/files';
  import type { Span } from '../../shared/text/markdown';
  import { openText } from '../document/opening';
  import { SAMPLES } from '../document/samples';
  import { invoke } from '../platform/bridge';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import TextField from '../ui/TextField.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import { highlight } from './highlight';
  import { MANUAL, pagesWith, wordsIn, type ManualPage } from './manual';

  const { onclose }: { onclose: () => void } = $props();

  let query = $state('');
  let picked: ManualPage | undefined = $state.raw();
  let article: HTMLElement | undefined = $state();
  const pages = $derived(pagesWith(query));
  const page = $derived(picked && pages.includes(picked) ? picked : pages[0]);

  async function turnTo(target: ManualPage, anchor = ''): Promise<void> {
    query = '';
    picked = target;
    await tick();
    const letters = (text: string): string => text.toLowerCase().replaceAll(/[^a-z0-9]/g, '');
    [...(article?.querySelectorAll('h3, h4') ?? [])]
      .find((heading) => letters(heading.textContent) === letters(anchor))
      ?.scrollIntoView();
  }

  function follow({ href }: Span): (() => void) | undefined {
    if (href?.startsWith('https://')) return () => void invoke(openLink, href);
    const sample = SAMPLES.find(({ name }) => href?.endsWith(`/samples/${name}`));
    if (sample) {
      return () => {
        onclose();
        openText(sample);
      };
    }
    const [file, anchor] = href?.split('#') ?? [];
    const target = file === '' ? page : MANUAL.find((each) => each.file === file);
    return target && (() => void turnTo(target, anchor));
  }
</script>

<Dialog title="Manual" width={1060} height={820} {onclose}>
  <ListAndDetail label="Pages" items={pages} chosen={page} onchoose={(each) => (picked = each)}>
    {#snippet above()}
      <TextField
        label="Search the manual"
        hideLabel
        placeholder="Search the manual"
        value={query}
        onchange={(text) => (query = text)}
      />
    {/snippet}
    {#snippet row({ title })}{title}{/snippet}
    {#if page}
      {#key page}
        <article bind:this={article} aria-label={page.title} {@attach highlight(wordsIn(query))}>
          <Markdown text={page.text} reflow {follow} />
        </article>
      {/key}
    {:else}
      <EmptyState title="No page has those words" text="Try fewer, or shorter ones." />
    {/if}
  </ListAndDetail>
</Dialog>

<style>
  article {
    padding-right: 16px;
    overflow: auto;
    font-size: 14px;
    line-height: 1.55;
  }
  article :global(::highlight(found)) {
    background-color: var(--warning);
    color: var(--surface);
  }
</style>
