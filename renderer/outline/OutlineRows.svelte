<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import type { Point } from '../../shared/geometry/points';
  import { contextMenuItems } from '../commands/command-groups';
  import { focusInspector } from '../commands/panes.svelte';
  import ElementLine from '../elements/ElementLine.svelte';
  import { session } from '../session/session.svelte';
  import { rowAfterKey } from '../ui/list-keys';
  import Menu from '../ui/Menu.svelte';
  import VirtualList from '../ui/VirtualList.svelte';
  import { pathTo, type OutlineRow } from './outline-rows';
  import { OutlineTree } from './outline-tree.svelte';
  import { ROW_HEIGHT, RowDrag } from './row-drag.svelte';

  const tree = new OutlineTree();
  let menuAt: Point | undefined = $state.raw();
  const drag = new RowDrag(tree);

  /** Changes when the selected thing is moved to another place, and not with any other edit. */
  const whereabouts = $derived(
    session.selection[0] && pathTo(session.shownMap, session.selection[0]).join(),
  );
  $effect(() => {
    void whereabouts;
    const [first] = session.selection;
    if (first) untrack(() => tree.uncover(first));
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row = tree.rows[tree.active];
    const next = rowAfterKey(event.key, tree.active, tree.rows.length);
    if (next !== undefined) tree.choose(next, event.shiftKey ? 'range' : 'only');
    else if (!row) return;
    else if (event.key === 'ArrowRight') {
      if (row.expanded) tree.choose(tree.active + 1);
      else tree.fold([row.id], true);
    } else if (event.key === 'ArrowLeft') {
      if (row.expanded) tree.fold([row.id], false);
      else tree.choose(tree.rows.findIndex(({ id }) => id === row.parent));
    } else if (event.key === 'Enter') void focusInspector();
    else if (event.key === 'F10' && event.shiftKey) openMenuAtCursor();
    else return;
    event.preventDefault();
  }

  function openMenuAtCursor(): void {
    const box = document.getElementById(`outline-${tree.active}`)?.getBoundingClientRect();
    menuAt = box && { x: box.x + 40, y: box.bottom };
  }

  function oncontextmenu(event: MouseEvent): void {
    event.preventDefault();
    if (event.button === 2) menuAt = { x: event.clientX, y: event.clientY };
    else openMenuAtCursor();
  }

  function click({ shiftKey, ctrlKey, metaKey }: MouseEvent, index: number): void {
    if (shiftKey) tree.choose(index, 'range');
    else tree.choose(index, ctrlKey || metaKey ? 'toggle' : 'only');
  }

  /** How a row shows that dragged rows would land in it or beside it. */
  function markerOn(index: number): { side: string; depth?: number } | undefined {
    const { landing } = drag;
    if (!landing) return undefined;
    if ('into' in landing) return landing.into === index ? { side: 'target' } : undefined;
    if (landing.gap === index) return { side: 'above', depth: landing.depth };
    const isLastGap = landing.gap === tree.rows.length && index === landing.gap - 1;
    return isLastGap ? { side: 'below', depth: landing.depth } : undefined;
  }

  const indentOf = (depth = 0): string => `${Math.min(depth, 8) * 12}px`;

  function include(row: OutlineRow, index: number): void {
    if (!tree.selected.has(row.id)) tree.choose(index);
  }
</script>

<VirtualList
  class={['tree', { dragging: drag.ids.length > 0 }]}
  role="tree"
  aria-label="Outline"
  aria-multiselectable="true"
  aria-activedescendant={tree.active < 0 ? undefined : `outline-${tree.active}`}
  tabindex={0}
  items={tree.rows}
  rowHeight={ROW_HEIGHT}
  active={tree.active}
  {onkeydown}
  {oncontextmenu}
>
  {#snippet row(row, index)}
    {const marker = $derived(markerOn(index))}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the tree holds the focus and takes the keys) -->
    <div
      id="outline-{index}"
      class={[
        'item',
        marker?.side,
        { active: index === tree.active, lifted: drag.ids.includes(row.id) },
      ]}
      role="treeitem"
      aria-level={row.depth + 1}
      aria-posinset={row.place}
      aria-setsize={row.of}
      aria-expanded={row.expanded}
      aria-selected={tree.selected.has(row.id)}
      style:padding-left={indentOf(row.depth)}
      style:--marker-indent={marker && indentOf(marker.depth)}
      onpointerdown={(event) => drag.press(event, index)}
      onclick={(event) => click(event, index)}
      ondblclick={focusInspector}
      oncontextmenu={() => include(row, index)}
    >
      <span
        class="twisty"
        aria-hidden="true"
        ondblclick={(event) => event.stopPropagation()}
        onclick={(event) => {
          event.stopPropagation();
          tree.fold([row.id], !row.expanded);
        }}
      >
        {#if row.expanded !== undefined}<ChevronRight size={13} />{/if}
      </span>
      <ElementLine id={row.id} here={row.parent} />
    </div>
  {/snippet}
</VirtualList>
{#if menuAt}<Menu
    items={contextMenuItems()}
    at={menuAt}
    onclose={() => (menuAt = undefined)}
  />{/if}

<style>
  /* Sized by its pane alone, or each edit would lay its rows out twice more to find their height. */
  :global(.viewport.tree) {
    flex: 1 1 0;
    contain: strict;
  }
  .item {
    position: relative;
    display: flex;
    align-items: center;
    gap: 5px;
    margin: 0 4px;
    padding-right: 6px;
    border-radius: var(--radius);
    &:hover {
      background: var(--hover);
    }
    &[aria-selected='true'] {
      background: var(--accent-soft);
    }
  }
  .target,
  :global(.tree:focus-visible) .active {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  :global(.tree:focus-visible:has(.active)) {
    outline: none;
  }
  :global(.tree.dragging) {
    cursor: grabbing;
  }
  .lifted > :global(*) {
    opacity: 0.45;
  }
  :is(.above, .below)::before {
    content: '';
    position: absolute;
    inset: 0 0 auto calc(var(--marker-indent) + 16px);
    height: 2px;
    border-radius: 1px;
    background: var(--accent);
  }
  .below::before {
    inset-block: auto 0;
  }
  .twisty {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 100%;
    margin-right: -5px;
    color: var(--muted);
  }
  [aria-expanded='true'] .twisty :global(svg) {
    rotate: 90deg;
  }
</style>
