<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { applyEdit } from '../../shared/edits/edit';
  import { frameInWords } from '../../shared/generate/convert/comparison';
  import { convert } from '../../shared/generate/convert/convert';
  import { THEMES } from '../../shared/generate/themes';
  import type { FrameId } from '../../shared/model/ids';
  import { nameOf } from '../../shared/model/map';
  import { MAX_TIER } from '../../shared/model/story';
  import { counted } from '../../shared/text/wording';
  import { library } from '../catalogue/library.svelte';
  import { freshSeed } from '../session/fresh-seed';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import Select from '../ui/Select.svelte';

  const { ids, onclose }: { ids: readonly FrameId[]; onclose: () => void } = $props();

  const TIERS = [
    { value: 0, label: 'As hard as the original' },
    ...Array.from({ length: MAX_TIER }, (_, at) => ({ value: at + 1, label: `Tier ${at + 1}` })),
  ];
  const THEME_OPTIONS = [
    { value: '', label: 'The node’s own, or any' },
    ...THEMES.map(({ id, name }) => ({ value: id, label: name })),
  ];

  let tier = $state(session.map.tier ?? 0);
  let theme = $state('');
  let seed = $state('');
  let chosen = $derived(ids[0]);

  const edit = $derived(
    convert(ids, { tier: tier || undefined, theme, seed, tables: library.tables }),
  );
  const { map: result, refused } = $derived(applyEdit(session.map, edit));
  const node = $derived(chosen && result.frames[chosen]?.node);
  const sides = $derived([
    { title: 'Original', map: session.map, detail: '' },
    { title: 'Converted', map: result, detail: node && result.nodes[node]?.theme },
  ]);

  function finish(): void {
    if (!session.dispatch(edit).refused) onclose();
  }
</script>

<Dialog
  title="Convert to datasphere"
  description="The map keeps its shape, and whatever is replaced stays in the notes."
  width={1200}
  height={800}
  {onclose}
>
  <ListAndDetail label="Frames" items={ids} {chosen} onchoose={(id) => (chosen = id)}>
    {#snippet above()}
      <Select label="Party" options={TIERS} value={tier} onchange={(value) => (tier = value)} />
      <Select
        label="Theme"
        options={THEME_OPTIONS}
        value={theme}
        onchange={(value) => (theme = value)}
      />
    {/snippet}
    {#snippet row(id)}
      <span>{nameOf(result, id)}</span>
      <span class="small muted">{nameOf(session.map, id)}</span>
    {/snippet}
    {#if refused}<p role="alert">{refused}</p>{/if}
    <div class="sides">
      {#each sides as { title, map, detail } (title)}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
        <section aria-label={title} tabindex="0">
          <p class="small muted">{[title, detail].filter(Boolean).join(' · ')}</p>
          {#if chosen}<Markdown text={frameInWords(map, chosen)} />{/if}
        </section>
      {/each}
    </div>
  </ListAndDetail>

  {#snippet footer()}
    <Button icon={Dices} onclick={() => (seed = freshSeed())}>Roll again</Button>
    <span class="grow"></span>
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" disabled={refused !== undefined} onclick={finish}>
      Convert {counted(ids.length, 'frame')}
    </Button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
    min-height: 0;
  }
  section {
    padding: 10px 14px;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  section > p {
    margin-bottom: 6px;
  }
</style>
