<script lang="ts">
  import { parseMarkdown, type Block, type Span } from '../../shared/text/markdown';

  interface Props {
    text: string;
    /** Joins the lines of a paragraph, as a manual wants. */
    reflow?: boolean;
    /** What a click on `[[name]]` or `[words](href)` does. Without an answer, it is plain text. */
    follow?: (span: Span) => (() => void) | undefined;
  }
  const { text, reflow = false, follow }: Props = $props();
</script>

{#snippet inline(spans: Span[])}
  {#each spans as span, index (index)}
    {const { bold, italic, strike, code, wiki, href } = $derived(span)}
    {const onclick = $derived(wiki || href ? follow?.(span) : undefined)}
    {#if onclick}
      <button type="button" class={['link', { bold, italic, strike, code }]} {onclick}>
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
      <table>
        <thead>
          <tr>
            {#each block.head as cell, index (index)}<th>{@render inline(cell)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each block.rows as cells, index (index)}
            <tr>
              {#each cells as cell, index (index)}<td>{@render inline(cell)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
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
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 12px 4px 0;
    border-bottom: 1px solid var(--border);
    text-align: left;
    vertical-align: top;
  }
  th {
    font-weight: 600;
  }
  hr {
    width: 100%;
    border: 0;
    border-top: 1px solid var(--border);
  }
</style>
