<script lang="ts">
  import type { Plotline } from '../../shared/catalogue/plot';
  import { MAX_TIER } from '../../shared/model/story';
  import Select from '../ui/Select.svelte';
  import type { StoryChoice } from './settings.svelte';

  interface Props extends StoryChoice {
    plots: readonly Plotline[];
    /** Having no story is a choice too. */
    optional?: boolean;
    onchange: (choice: StoryChoice) => void;
  }
  const { tier, plot, plots, optional = false, onchange }: Props = $props();

  const tiers = $derived([
    ...Array.from({ length: MAX_TIER }, (_, at) => ({
      value: `${at + 1}`,
      label: `Tier ${at + 1}`,
    })),
    ...(optional ? [{ value: '', label: 'No story' }] : []),
  ]);
</script>

<Select
  label="Story"
  value={String(tier ?? '')}
  options={tiers}
  onchange={(value) => onchange({ tier: Number(value) || undefined, plot })}
/>
{#if tier}
  <Select
    label="Plot"
    value={plot ?? ''}
    options={[
      { value: '', label: 'Rolled' },
      ...plots.map(({ id, name }) => ({ value: id, label: name })),
    ]}
    onchange={(value) => onchange({ tier, plot: value || undefined })}
  />
{/if}
