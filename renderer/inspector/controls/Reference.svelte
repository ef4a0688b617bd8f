<script lang="ts" generics="C extends Collection">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Collection, IdOf } from '../../../shared/model/ids';
  import { nameOf } from '../../../shared/model/map';
  import ElementPicker from '../../elements/ElementPicker.svelte';
  import { session } from '../../session/session.svelte';
  import IconButton from '../../ui/IconButton.svelte';

  interface Props {
    label: string;
    collections: C[];
    value: IdOf<C> | undefined;
    mixed: boolean;
    none: string | undefined;
    accepts: (id: IdOf<C>) => boolean;
    onchange: (id: IdOf<C> | undefined) => void;
  }
  const { value, mixed, none, accepts, ...picker }: Props = $props();
</script>

<div class="row">
  <div class="grow">
    <ElementPicker
      {...picker}
      map={session.map}
      {value}
      {none}
      placeholder={mixed ? 'Mixed' : none}
      filter={(id) => accepts(id) && !session.selection.includes(id)}
    />
  </div>
  {#if value}<IconButton
      icon={ArrowRight}
      label="Go to {nameOf(session.map, value)}"
      onclick={() => session.reveal([value])}
    />{/if}
</div>

<style>
  .row {
    align-items: end;
    gap: 2px;
  }
</style>
