<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import { isReal } from '../../shared/model/real-world';
  import { writeSheet } from '../../shared/play/actions/party';
  import { startOnFoot } from '../../shared/play/actions/travel';
  import { datascribe } from '../../shared/play/actions/vertices';
  import { approachesOf } from '../../shared/rules/ways/overland';
  import { isOpen } from '../../shared/rules/ways/way';
  import { verticeWays } from '../../shared/rules/ways/ways';
  import { showPanel } from '../commands/panes.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Section from '../ui/Section.svelte';
  import { act } from './acting';
  import Card from './card/Card.svelte';
  import HandoutButton from './HandoutButton.svelte';
  import PartyList from './party/PartyList.svelte';
  import { table } from './table.svelte';

  const place = $derived(table.partyPlace);
  const canWalk = $derived(approachesOf(table.state.map).length > 0);
  /** A vertice that stands in no area is not among the exits of any. */
  const hasVerticeElsewhere = $derived(
    isReal(table.state.map, place) &&
      verticeWays(table.state.map).some((way) => way.from === 'real' && isOpen(way)),
  );
  const join = (): void => act(writeSheet());
</script>

<div class="panel">
  {#if table.state.party.size === 0}
    <EmptyState
      icon={Users}
      title="Who is playing?"
      text="Each character needs a name and three Pools. The prepared map stays as it is."
    >
      <Button variant="primary" icon={UserPlus} onclick={join}>Add a character</Button>
      <Button onclick={() => showPanel('play.seen')}>Only tick off what they saw</Button>
    </EmptyState>
  {:else}
    <Section title="Party" open summary={table.acting.map(({ name }) => name).join(', ')}>
      {#snippet actions()}<IconButton
          small
          icon={UserPlus}
          label="Add a character"
          onclick={join}
        />{/snippet}
      <PartyList />
    </Section>
    {#if hasVerticeElsewhere}
      <div class="row ways-in">
        <Button small onclick={() => act(datascribe())}>Datascribe…</Button>
      </div>
    {:else if !place && table.acting.length > 0}
      <div class="row ways-in">
        {#if canWalk}<Button small variant="primary" onclick={() => act(startOnFoot)}>
            Start in a real place
          </Button>{/if}
        <Button small variant={canWalk ? undefined : 'primary'} onclick={() => act(datascribe())}>
          Datascribe
        </Button>
        {#if table.state.discovered.size > 0}<HandoutButton />{/if}
        <p class="small muted">Or click a frame, and put them there.</p>
      </div>
    {/if}
  {/if}
  <Card />
</div>

<style>
  .panel {
    margin-top: -1px;
    padding: 0 12px;
  }
  .ways-in {
    flex-wrap: wrap;
    padding-bottom: 10px;
  }
</style>
