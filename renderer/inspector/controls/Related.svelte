<script lang="ts">
  import type { ElementId } from '../../../shared/model/ids';
  import type { Adder } from '../adder';
  import AddButton from './AddButton.svelte';
  import ElementRows from './ElementRows.svelte';
  import Headed from './Headed.svelte';

  interface Props {
    title: string;
    here: ElementId | undefined;
    elements: readonly { id: ElementId }[];
    adders: Adder[];
  }
  const { title, here, elements, adders }: Props = $props();
</script>

<Headed {title}>
  <ElementRows ids={elements.map(({ id }) => id)} {here} />
  <div class="row">
    {#each adders as adder (adder.label)}<AddButton {adder} />{/each}
  </div>
</Headed>

<style>
  .row {
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
