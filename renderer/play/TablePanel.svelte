<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import { writeSheet } from '../../shared/play/actions/party';
  import { datascribe } from '../../shared/play/actions/vertices';
  import { showPanel } from '../commands/panes.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Section from '../ui/Section.svelte';
  import { act } from './acting';
  import FrameCard from './FrameCard.svelte';
  import HandoutButton from './HandoutButton.svelte';
  import PartyList from './PartyList.svelte';
  import { table } from './table.svelte';

  const place = $derived(table.acting[0]?.place);
  const join = (): void => act(writeSheet());
</script>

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
  <div class="panel">
    <Section title="Party" open summary={table.acting.map(({ name }) => name).join(', ')}>
      {#snippet actions()}<IconButton
          small
          icon={UserPlus}
          label="Add a character"
          onclick={join}
        />{/snippet}
      <PartyList />
    </Section>
    {#if place}<FrameCard {place} />
    {:else if table.acting.length > 0}
      <EmptyState
        title="In the real"
        text="Take them in by a vertice, or click a frame to put them there."
      >
        <Button variant="primary" onclick={() => act(datascribe)}>Datascribe</Button>
        {#if table.state.discovered.size > 0}<HandoutButton />{/if}
      </EmptyState>
    {/if}
  </div>
{/if}

<style>
  .panel {
    margin-top: -1px;
    padding: 0 12px;
  }
</style>
