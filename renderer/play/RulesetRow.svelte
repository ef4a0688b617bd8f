<!-- What the optional rulesets keep for a character. With none switched on, nothing. -->
<script lang="ts">
  import type { Point } from '../../shared/geometry/points';
  import { atTheTable, rulesetRowOf } from '../../shared/play/actions/rulesets';
  import type { Character } from '../../shared/play/state';
  import type { Action } from '../../shared/play/turn';
  import Menu from '../ui/Menu.svelte';
  import { tooltip } from '../ui/tooltip';
  import { act } from './acting';
  import { table } from './table.svelte';

  const { who }: { who: Character } = $props();

  const { parts, cards } = $derived(rulesetRowOf(table.state, who));
  let menu: { label: string; at: Point; actions: Action[] } | undefined = $state.raw();

  function offer(label: string, actions: Action[], button: HTMLElement): void {
    const { left, bottom } = button.getBoundingClientRect();
    if (actions.length > 1) menu = { label, actions, at: { x: left, y: bottom + 4 } };
    else actions.forEach(act);
  }
</script>

{#if parts.length > 0}
  <div class="small muted own" role="group" aria-label="{who.name}’s ruleset">
    {#each parts as { text, tip = '', ailing, actions }, index (index)}
      <button
        type="button"
        class={{ ailing }}
        aria-haspopup={actions.length > 1 ? 'menu' : 'dialog'}
        onclick={({ currentTarget }) => offer(text, actions, currentTarget)}
        {@attach tooltip(tip)}
      >
        {text}
      </button>
    {/each}
    {#if cards.length > 0}
      <div class="cards">
        {#each cards as { face, caption, play }, index (index)}
          <button
            type="button"
            aria-label={play?.label}
            onclick={() => play && act(atTheTable(play))}
            {@attach tooltip(play?.label ?? '')}
          >
            <strong>{face}</strong><span class="truncate">{caption}</span>
          </button>
        {/each}
      </div>
    {/if}
  </div>
{/if}
{#if menu}
  <Menu
    label={menu.label}
    at={menu.at}
    items={menu.actions.map((action) => ({ label: action.title, run: () => act(action) }))}
    onclose={() => (menu = undefined)}
  />
{/if}

<style>
  .own {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    padding-left: 22px;
    overflow-wrap: anywhere;
  }
  button {
    min-height: 24px;
    &:hover {
      color: var(--accent);
    }
  }
  .ailing {
    color: var(--danger);
    font-weight: 600;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 2px;
    width: 100%;
    margin-bottom: 4px;
    button {
      display: grid;
      border: 1px solid var(--border);
      border-radius: var(--radius);
      background: var(--raised);
      font-size: 10px;
      line-height: 1.3;
      text-align: center;
      &:hover {
        border-color: var(--accent);
      }
    }
    strong {
      color: var(--accent);
      font-size: var(--text-normal);
    }
  }
</style>
