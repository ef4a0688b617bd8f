<script lang="ts">
  import type { StatBlock } from '../../shared/import/stat-block/stat-block';
  import { writeDifficulty } from '../../shared/rules/levels';
  import { traitsAsDetails } from '../../shared/model/traits';
  import { capitalised } from '../../shared/text/wording';
  import Badge from '../ui/Badge.svelte';
  import TextField from '../ui/TextField.svelte';

  const { block, onrename }: { block: StatBlock; onrename: (name: string) => void } = $props();

  const facts = $derived.by(() => {
    const { level, count = 1 } = block.fields;
    const own =
      block.collection === 'occupants'
        ? {
            Health: block.fields.health,
            Armor: block.fields.armor,
            Damage: block.fields.damage,
            Number: block.fields.countText,
          }
        : { 'Rolled from': block.fields.levelFormula, Depletion: block.fields.depletion };
    const all = {
      Level: level === undefined ? 'the frame’s' : writeDifficulty(level),
      ...own,
      ...(count > 1 && { Number: count }),
    };
    return Object.entries(all).filter(([, value]) => value !== undefined && value !== '');
  });
</script>

<article class="card stack">
  <div class="head row">
    <div class="grow">
      <TextField
        label="Name"
        hideLabel
        placeholder="The text gives no name: type one"
        value={block.fields.name ?? ''}
        onchange={onrename}
      />
    </div>
    <Badge tone="accent">{capitalised(block.fields.kind ?? 'creature')}</Badge>
  </div>
  <dl>
    {#each facts as [label, value] (label)}
      <div>
        <dt class="eyebrow">{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  {#if block.fields.notes}<p>{block.fields.notes}</p>{/if}
  {#each [...traitsAsDetails(block.fields), ...(block.fields.details ?? [])] as { label, text }, index (index)}
    <p><strong>{label}:</strong> {text}</p>
  {/each}
</article>

<style>
  article {
    gap: 6px;
    padding: 12px;
    overflow-wrap: anywhere;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 24px;
    margin: 4px 0;
  }
  dd {
    font-weight: 600;
  }
  p {
    white-space: pre-line;
  }
</style>
