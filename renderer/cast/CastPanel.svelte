<script lang="ts">
  import Drama from '@lucide/svelte/icons/drama';
  import Plus from '@lucide/svelte/icons/plus';
  import { castOf, marksOfMember, type CastMember } from '../../shared/describe/cast';
  import { plainly } from '../../shared/describe/fact';
  import type { ElementId } from '../../shared/model/ids';
  import { TRAIT_LABELS, TRAITS } from '../../shared/model/traits';
  import { capitalised } from '../../shared/text/wording';
  import { commandById, runCommand, whyNot } from '../commands/command';
  import { focusInspector } from '../commands/panes.svelte';
  import { asRead } from '../elements/as-read';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { rowAfterKey } from '../ui/list-keys';
  import { tooltip } from '../ui/tooltip';
  import VirtualList from '../ui/VirtualList.svelte';

  const id = $props.id();
  const adding = commandById('cast.add');
  /** No more would fit in a row. */
  const MOST_PLACES = 6;

  const cast = $derived(castOf(session.shownMap));
  const active = $derived(
    cast.findIndex((member) => subjectsOf(member).some((each) => session.selection.includes(each))),
  );

  /** A voice that is only named has nothing to select but the node that it rules. */
  function subjectsOf({ appearances }: CastMember): ElementId[] {
    const occupants = appearances.flatMap(({ occupant }) => occupant ?? []);
    return occupants.length > 0 ? occupants : appearances.flatMap(({ place }) => place ?? []);
  }

  function choose(index: number): void {
    const member = cast[index];
    if (member) session.reveal(subjectsOf(member).slice(0, 1));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = rowAfterKey(event.key, active, cast.length);
    if (next !== undefined) choose(next);
    else if (event.key === 'Enter' && active >= 0) void focusInspector();
    else return;
    event.preventDefault();
  }
</script>

{#snippet add(words: string)}
  <Button small icon={Plus} disabled={!!whyNot(adding)} onclick={() => runCommand(adding)}>
    {words}
  </Button>
{/snippet}

{#if cast.length === 0}
  <EmptyState
    icon={Drama}
    title="Nobody yet"
    text="Every NPC, voice and creature is listed here, on the map or off it."
  >
    {@render add('Add to the cast')}
  </EmptyState>
{:else}
  <div class="columns head">
    <span class="eyebrow">Who</span>
    {#each TRAITS as trait (trait)}<span class="eyebrow">{TRAIT_LABELS[trait]}</span>{/each}
    <span class="row"><span class="eyebrow grow">Found</span>{@render add('Add')}</span>
  </div>
  <VirtualList
    class="cast"
    role="listbox"
    aria-label="Cast"
    aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
    tabindex={0}
    items={cast}
    rowHeight={58}
    {active}
    {onkeydown}
  >
    {#snippet row(member, index)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list holds the focus and takes the keys) -->
      <div
        id="{id}-{index}"
        class="columns member"
        role="option"
        aria-selected={index === active}
        onclick={() => choose(index)}
        ondblclick={focusInspector}
      >
        <span class="who">
          <strong class="truncate">{member.name}</strong>
          <span class="small muted truncate">{capitalised(marksOfMember(member).join(', '))}</span>
        </span>
        {#each TRAITS as trait (trait)}
          {const words = $derived(asRead(member[trait]))}
          <span class="words" {@attach tooltip(words)}>
            {#if words}<span class="visually-hidden">{TRAIT_LABELS[trait]}:</span>{/if}{words}
          </span>
        {/each}
        {const places = $derived(member.appearances.map(({ where }) => plainly(where)))}
        <span class="words muted" {@attach tooltip(places.length > 1 ? places.join('\n') : '')}>
          {places.slice(0, MOST_PLACES).join('\n')}
        </span>
      </div>
    {/snippet}
  </VirtualList>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 12px;
    padding: 3px 12px;
  }
  .head {
    flex: none;
    align-items: center;
    overflow: hidden;
    scrollbar-gutter: stable;
  }
  :global(.viewport.cast) {
    scrollbar-gutter: stable;
    outline-offset: -2px;
  }
  .member {
    align-items: start;
    border-top: 1px solid var(--border);
    &:hover {
      background: var(--hover);
    }
    &[aria-selected='true'] {
      background: var(--accent-soft);
    }
  }
  .who {
    display: grid;
  }
  .words {
    position: relative;
    display: -webkit-box;
    overflow: hidden;
    font-size: var(--text-small);
    line-height: 17px;
    overflow-wrap: anywhere;
    white-space: pre-line;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
