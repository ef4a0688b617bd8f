<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Compass from '@lucide/svelte/icons/compass';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { namesOf } from '../../shared/play/characters';
  import { navigate } from '../../shared/play/actions/seeking';
  import { writeClock } from '../../shared/play/clock';
  import { nextWave } from '../../shared/play/powers/menaces';
  import { writeTimeLeft } from '../../shared/play/recap';
  import { escapesOf, writeEscape } from '../../shared/play/way-out';
  import { NAVIGATION_SUCCESSES } from '../../shared/rules/sensing';
  import { commandById } from '../commands/command';
  import CommandButton from '../commands/CommandButton.svelte';
  import { panes } from '../commands/panes.svelte';
  import { dialogs } from '../session/dialogs.svelte';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import { tooltip } from '../ui/tooltip';
  import { act, preview } from './acting';
  import LatestEvent from './LatestEvent.svelte';
  import { timeItems } from './menu-items';
  import { moreItems } from './more-items';
  import MenuButton from '../ui/MenuButton.svelte';
  import OutlookLine from './OutlookLine.svelte';
  import PlayerWindowControls from './PlayerWindowControls.svelte';
  import PowersDialog from './PowersDialog.svelte';
  import { table } from './table.svelte';

  const game = $derived(table.state);
  const escapes = $derived(escapesOf(game));
  const menaces = $derived([...game.effects.values()].filter(({ menace }) => menace));
</script>

<div class={['top', { 'under-banner': session.seeAsPlayers }]}>
  <section class="floating ways" aria-label="Way out">
    <p class="row">
      <Clock size={15} /><strong role="timer" aria-label="Clock">{writeClock(game.clock)}</strong>
    </p>
    {#each escapes as escape (escape.place)}
      <button
        type="button"
        class={['row', { cut: !escape.way }]}
        onclick={() =>
          (session.highlight =
            session.highlight.length > 0 ? [] : (escape.way?.route.elements ?? []))}
        {@attach tooltip('Light up the way out')}
      >
        <DoorOpen size={15} />
        <span>
          <span class="muted">{escapes.length > 1 ? namesOf(escape.group) : 'Way out'}:</span>
          {writeEscape(escape)}
        </span>
      </button>
    {/each}
    <OutlookLine />
    {#if game.search}
      <p class="row">
        <Compass size={15} />
        <span class="grow">
          Seeking {game.search.name}: {game.search.successes} of {NAVIGATION_SUCCESSES}
        </span>
        <Button small onclick={() => act(navigate)}>Roll</Button>
      </p>
    {/if}
    {#each menaces as effect (effect.id)}
      <p class="row">
        <span class="grow cut">{effect.name}, {writeTimeLeft(game, effect)}</span>
        <Button small onclick={() => preview(nextWave(effect))}>Next wave</Button>
      </p>
    {/each}
  </section>
  <div class="floating row tools" role="toolbar" aria-label="At the table">
    <MenuButton worded label="Time" icon={Hourglass} items={timeItems} />
    <Button
      small
      variant="ghost"
      icon={WandSparkles}
      onclick={() => dialogs.open(PowersDialog, {})}
    >
      Cyphers
    </Button>
    <CommandButton command={commandById('play.story')} />
    <PlayerWindowControls />
    <MenuButton label="More at the table" icon={Ellipsis} items={moreItems} />
  </div>
</div>
{#if !(panes.dock.open && panes.dock.tab === 'play.log')}<LatestEvent />{/if}

<style>
  .top {
    position: absolute;
    display: flex;
    pointer-events: none;
    inset: 10px 10px auto;
    align-items: flex-start;
    justify-content: space-between;
    gap: 10px;
    > * {
      pointer-events: auto;
    }
  }
  .under-banner {
    top: 56px;
  }
  .floating {
    box-shadow: none;
  }
  .ways {
    display: grid;
    gap: 2px;
    max-height: 30vh;
    padding: 6px 10px;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  strong {
    font-variant-numeric: tabular-nums;
  }
  .cut {
    color: var(--danger);
    font-weight: 600;
  }
  .tools {
    flex: none;
    gap: 2px;
    padding: 2px 4px;
  }
</style>
