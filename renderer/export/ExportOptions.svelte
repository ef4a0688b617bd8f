<script lang="ts">
  import { FORMAT_NAMES, FORMATS, isDrawn, RESOLUTION } from '../../shared/export/settings';
  import type { NodeId } from '../../shared/model/ids';
  import { nameOf } from '../../shared/model/map';
  import Checkbox from '../ui/Checkbox.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import type { Option } from '../ui/types';
  import VirtualList from '../ui/VirtualList.svelte';
  import { dated, type ExportDraft, type Part } from './export-draft.svelte';

  const { draft, handout }: { draft: ExportDraft; handout: boolean } = $props();

  function optionsOf<T extends string>(labels: Record<T, string>): Option<T>[] {
    return Object.entries<string>(labels).map(([value, label]) => ({ value: value as T, label }));
  }

  const HINTS = {
    pdf: undefined,
    svg: 'The map as one drawing, sharp at any size.',
    png: 'The map as one picture, for a virtual tabletop.',
    md: 'Text that can be edited and imported again.',
    canvas: 'Cards and lines for Obsidian.',
    foundry: 'A folder of journals and NPCs.',
  };

  const { format, audience, layout, paper, orientation, colour, crib, resolution } = $derived(
    draft.settings,
  );
  const planes = $derived(
    Object.values(draft.map.planes).map(({ id }) => ({ value: id, label: nameOf(draft.map, id) })),
  );
  const parts: Option<Part>[] = $derived(
    optionsOf({ all: 'All', nodes: 'Chosen nodes', selection: 'Selection' }).filter(
      ({ value }) => value !== 'selection' || (draft.selection.length > 0 && !handout),
    ),
  );

  function tick(id: NodeId, isChosen: boolean): void {
    const others = [...draft.leftOut].filter((each) => each !== id);
    draft.leftOut = new Set(isChosen ? others : [...others, id]);
  }
</script>

<Select
  label="Format"
  hint={HINTS[format]}
  value={format}
  options={FORMATS.map((value) => ({ value, label: FORMAT_NAMES[value] }))}
  onchange={(format) => draft.choose({ format })}
/>
{#if !handout}
  <Segmented
    label="Version"
    value={audience}
    options={optionsOf({ gm: 'GM', players: 'Players' })}
    onchange={(audience) => draft.choose({ audience })}
  />
{/if}
{#if format === 'pdf'}
  <Segmented
    label="Layout"
    value={layout}
    options={optionsOf({ booklet: 'Booklet', sheet: 'Sheet', poster: 'Poster' })}
    onchange={(layout) => draft.choose({ layout })}
  />
  <div class="pair">
    <Select
      label="Paper"
      value={paper}
      options={optionsOf({ a4: 'A4', letter: 'Letter' })}
      onchange={(paper) => draft.choose({ paper })}
    />
    <Select
      label="Orientation"
      value={orientation}
      options={optionsOf({ auto: 'Best fit', portrait: 'Portrait', landscape: 'Landscape' })}
      onchange={(orientation) => draft.choose({ orientation })}
    />
  </div>
{:else if format === 'png'}
  <NumberField
    label="Pixels an inch"
    value={resolution}
    min={RESOLUTION.least}
    max={RESOLUTION.most}
    onchange={(resolution) => draft.choose({ resolution })}
  />
{/if}
{#if planes.length > 0}
  <Select
    label="Plane"
    value={draft.plane ?? null}
    options={[{ value: null, label: 'Stock view' }, ...planes]}
    onchange={(plane) => (draft.plane = plane ?? undefined)}
  />
{/if}
{#if isDrawn(format)}
  <div>
    <Checkbox label="In colour" value={colour} onchange={(colour) => draft.choose({ colour })} />
    <Checkbox label="Today’s date" value={dated.value} onchange={(on) => (dated.value = on)} />
    {#if format === 'pdf' && layout === 'booklet' && audience === 'gm'}
      <Checkbox label="A page of rules" value={crib} onchange={(crib) => draft.choose({ crib })} />
    {/if}
  </div>
{/if}
<Segmented
  label="Include"
  value={draft.part}
  options={parts}
  onchange={(part) => draft.choosePart(part)}
/>
{#if draft.part === 'nodes'}
  <div class="nodes" role="group" aria-label="Nodes to include">
    <div class="node row">
      <Checkbox
        label="Every node"
        value={draft.leftOut.size === 0}
        mixed={draft.leftOut.size > 0 && draft.leftOut.size < draft.nodes.length}
        onchange={(all) => (draft.leftOut = new Set(all ? [] : draft.nodes.map(({ id }) => id)))}
      />
    </div>
    <VirtualList items={draft.nodes} rowHeight={26}>
      {#snippet row({ id, name })}
        <div class="node row truncate">
          <Checkbox
            label={name || 'Unnamed node'}
            value={!draft.leftOut.has(id)}
            onchange={(value) => tick(id, value)}
          />
        </div>
      {/snippet}
    </VirtualList>
  </div>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 8px;
  }
  .nodes {
    display: flex;
    flex: 1 0 132px;
    flex-direction: column;
    min-height: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  .node {
    flex: none;
    height: 26px;
    padding: 0 8px;
  }
</style>
