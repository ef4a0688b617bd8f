<script lang="ts">
  import type { ElementId } from '../../../../shared/model/ids';
  import type { Adder } from '../adder';
  import AddButton from './AddButton.svelte';
  import ElementRows from './ElementRows.svelte';

  interface Props {
    title: string;
    here: ElementId | undefined;
    elements: readonly { id: ElementId }[];
    adders: Adder[];
  }
  const { title, here, elements, adders }: Props = $props();
</script>

<div class="related" role="group" aria-label={title}>
  <p class="eyebrow">{title}</p>
  <ElementRows ids={elements.map(({ id }) => id)} {here} />
  <div class="row">
    {#each adders as adder (adder.label)}<AddButton {adder} />{/each}
  </div>
</div>

<style>
  .related {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin: 4px 0;
    padding-top: 10px;
    border-top: 1px solid var(--border);
  }
  .row {
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
