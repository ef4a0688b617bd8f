<script lang="ts">
  import type { ElementId } from '../../shared/model/ids';
  import { session } from '../session/session.svelte';
  import ElementLink from './ElementLink.svelte';

  interface Props {
    ids: readonly ElementId[];
    /** The rest are only counted. */
    most?: number;
    between?: string;
  }
  const { ids, most = 5, between = ', ' }: Props = $props();
</script>

{#each ids.slice(0, most) as id, index (index)}{index > 0 ? between : ''}<ElementLink
    {id}
  />{/each}{#if ids.length > most}{between}<button
    type="button"
    class="muted"
    onclick={() => session.reveal([...new Set(ids)])}
  >
    {(ids.length - most).toLocaleString('en')} more
  </button>{/if}
