<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { suggestionsFor } from '../../shared/generate/suggest';
  import type { Point } from '../../shared/geometry/points';
  import type { OwnerId, TextPath } from '../../shared/model/texts';
  import { session } from '../session/session.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/types';
  import { rollOptions } from './settings.svelte';

  interface Props {
    owner: OwnerId;
    path: TextPath;
    at: Point;
    onpick: (text: string) => void;
    /** Opens it anew, since choosing anything closes a menu. */
    onagain: () => void;
    onclose: () => void;
  }
  const { owner, path, at, onpick, onagain, onclose }: Props = $props();

  // The props are gone by the time that an item of a closed menu runs.
  function itemsFor(pick: Props['onpick'], again: Props['onagain']): MenuItem[] {
    const texts = suggestionsFor(session.map, owner, path, rollOptions());
    return [
      ...texts.map((text) => ({ label: text, run: () => pick(text) })),
      { label: 'Roll again', icon: Dices, group: 'again', run: again },
    ];
  }
</script>

<div><Menu label="Suggestions" items={itemsFor(onpick, onagain)} {at} {onclose} /></div>

<style>
  /* These items are whole sentences. */
  div {
    display: contents;
    :global([role='menuitem'].row) {
      height: auto;
      padding-block: 5px;
      text-align: left;
    }
    :global(.truncate) {
      white-space: normal;
    }
  }
</style>
