<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { parseMarkdown, type Block, type Span } from '../../shared/text/markdown';
  import MarkdownTable from './MarkdownTable.svelte';

  interface Props {
    text: string;
    /** Joins the lines of a paragraph, as a manual wants. */
    reflow?: boolean;
    /** What a click on `[[name]]` or `[words](href)` does. Without an answer, it is plain text. */
    follow?: (span: Span) => (() => void) | undefined;
    /** What pointing at a link shows. */
    preview?: (span: Span) => Attachment<HTMLElement> | undefined;
    /** The address of a picture. Without one, its caption stands for it. */
    pictureAt?: (source: string) => string | undefined;
    /** Lets a table whose first column is a die be rolled on. */
    rolls?: boolean;
  }
  const { text, reflow = false, follow, preview, pictureAt, rolls = false }: Props = $props();
</script>

{#snippet inline(spans: Span[])}
  {#each spans as span, index (index)}
    {const { bold, italic, strike, code, wiki, href, picture } = $derived(span)}
    {const src = $derived(picture && pictureAt?.(picture.source))}
    {const onclick = $derived(wiki || href ? follow?.(span) : undefined)}
    {#if src}
      <span class="picture">
        <img {src} alt={span.text} />
        {#if span.text}<span class="small muted" aria-hidden="true">{span.text}</span>{/if}
      </span>
    {:else if onclick}
      <button
        type="button"
        class={['link', { bold, italic, strike, code }]}
        {onclick}
        {@attach preview?.(span)}
      >
        {span.text}
      </button>
    {:else}
      <span class={{ bold, italic, strike, code, broken: wiki && follow }}>{span.text}</span>
    {/if}
  {/each}
{/snippet}

{#snippet flow(blocks: Block[])}
  {#each blocks as block, index (index)}
    {#if block.kind === 'paragraph'}
      <p>{@render inline(block.spans)}</p>
    {:else if block.kind === 'heading'}
      <svelte:element this={`h${Math.min(6, block.depth + 1)}`} class="heading depth-{block.depth}">
        {@render inline(block.spans)}
      </svelte:element>
    {:else if block.kind === 'list'}
      <svelte:element
        this={block.ordered ? 'ol' : 'ul'}
        class="list"
        start={block.ordered ? block.start : undefined}
      >
        {#each block.items as item, index (index)}<li>{@render flow(item)}</li>{/each}
      </svelte:element>
    {:else if block.kind === 'quote'}
      <blockquote>{@render flow(block.blocks)}</blockquote>
    {:else if block.kind === 'code'}
      <pre class="code">{block.text}</pre>
    {:else if block.kind === 'table'}
      <MarkdownTable head={block.head} rows={block.rows} {rolls} {inline} />
    {:else}
      <hr />
    {/if}
  {/each}
{/snippet}

<div class="markdown">{@render flow(parseMarkdown(text, { reflow }))}</div>

<style>
  .markdown,
  blockquote {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    margin: 0;
    overflow-wrap: break-word;
    user-select: text;
  }
  span {
    white-space: pre-line;
  }
  .bold {
    font-weight: 600;
  }
  .italic {
    font-style: italic;
  }
  .strike {
    text-decoration: line-through;
  }
  .broken {
    text-decoration: underline wavy var(--warning);
  }
  .code {
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--hover);
    font: 0.92em var(--font-mono);
  }
  pre.code {
    padding: 8px 10px;
    line-height: 1.5;
    white-space: pre-wrap;
  }
  .heading {
    margin: 0.5em 0 0;
    font-size: 1em;
    font-weight: 600;
    &:first-child {
      margin: 0;
    }
  }
  .depth-1 {
    font-size: 1.45em;
  }
  .depth-2 {
    font-size: 1.18em;
  }
  .list {
    margin: 0;
    padding-left: 1.5em;
  }
  blockquote {
    padding-left: 10px;
    border-left: 2px solid var(--border-strong);
  }
  .picture {
    display: grid;
    justify-items: start;
    gap: 2px;
  }
  img {
    max-width: 100%;
    max-height: var(--picture-height, 60vh);
    border-radius: var(--radius);
  }
  hr {
    width: 100%;
    border: 0;
    border-top: 1px solid var(--border);
  }
</style>
