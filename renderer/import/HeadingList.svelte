<script lang="ts">
  import { groupBy } from '../../shared/base/group-by';
  import type { Choices, ChosenRole, HeadingRead } from '../../shared/outline/review';
  import { optionsOf } from '../ui/options';
  import Select from '../ui/Select.svelte';
  import VirtualList from '../ui/VirtualList.svelte';

  interface Props {
    headings: readonly HeadingRead[];
    roles: Choices['roles'];
    onchange: (roles: Choices['roles']) => void;
  }
  const { headings, roles, onchange }: Props = $props();

  const NAMES: Record<ChosenRole, string> = {
    node: 'Node',
    frame: 'Frame',
    chapter: 'Chapter',
    text: 'Text',
  };
  const OPTIONS = optionsOf(NAMES);
  const DEEPEST_INDENT = 5;
  const levels = $derived(
    [...groupBy(headings, ({ level }) => [level])]
      .filter(([, peers]) => peers.length > 1)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

  function sharedRole(peers: HeadingRead[]): ChosenRole | undefined {
    const role = peers[0]?.role;
    return peers.every((each) => each.role === role) ? role : undefined;
  }

  /** A choice for a whole depth replaces those made one by one. */
  function choose(key: string, role: ChosenRole, replaced: HeadingRead[] = []): void {
    const dropped = new Set(replaced.map((each) => each.key));
    onchange(new Map([...[...(roles ?? [])].filter(([each]) => !dropped.has(each)), [key, role]]));
  }
</script>

{#if levels.length > 0}
  <div class="levels">
    {#each levels as [level, peers] (level)}
      <div class="heading">
        <span class="truncate muted">All {level} ({peers.length})</span>
        <Select
          label="Read all {level} as"
          hideLabel
          options={OPTIONS}
          placeholder="Mixed"
          value={sharedRole(peers)}
          onchange={(role) => choose(level, role, peers)}
        />
      </div>
    {/each}
  </div>
{/if}
<VirtualList
  items={headings}
  rowHeight={32}
  style="scrollbar-gutter: stable"
  role="group"
  aria-label="Headings"
>
  {#snippet row({ key, text, indent, role })}
    <div class="heading">
      <span
        class={['truncate', role, { muted: role === 'text' }]}
        style:padding-left="{Math.min(indent, DEEPEST_INDENT) * 12}px"
        title={text}
      >
        {text || 'Unnamed'}
      </span>
      <Select
        label="Read “{text}” as"
        hideLabel
        options={OPTIONS}
        value={role}
        onchange={(chosen) => choose(key, chosen)}
      />
    </div>
  {/snippet}
</VirtualList>

<style>
  .levels {
    flex: none;
    max-height: 137px;
    padding-block: 4px;
    overflow: auto;
    scrollbar-gutter: stable;
    border-bottom: 1px solid var(--border);
  }
  .heading {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 96px;
    align-items: center;
    gap: 8px;
    height: 32px;
    padding: 0 6px 0 10px;
  }
  .node {
    font-weight: 600;
  }
</style>
