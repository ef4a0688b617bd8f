<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { RulesetData } from '../../shared/rulesets/ruleset';
  import type { Control, Verdict } from '../../shared/rulesets/field';
  import { session } from '../session/session.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';

  interface EntryProps {
    data: RulesetData;
    faults: Verdict['faults'];
    onchange: (data: RulesetData, typed: string | undefined) => void;
  }

  interface Props {
    label: string;
    list: Extract<Control, { kind: 'list' }>;
    stored: RulesetData[string] | undefined;
    onchange: (entries: RulesetData[], typed?: string) => void;
    form: Snippet<[EntryProps]>;
  }
  const { label, list, stored, onchange, form }: Props = $props();

  const entries = $derived(
    (Array.isArray(stored) ? stored : []).map((entry) =>
      entry && typeof entry === 'object' && !Array.isArray(entry) ? entry : {},
    ),
  );
  let opened: number | undefined = $state();

  function add(): void {
    opened = entries.length;
    onchange([...entries, {}]);
  }

  function remove(index: number): void {
    opened = undefined;
    onchange(entries.toSpliced(index, 1));
  }
</script>

<div class="list" role="group" aria-label={label}>
  <div class="row">
    <span class="eyebrow grow">{label}</span>
    <Button small variant="ghost" icon={Plus} onclick={add}>Add {list.entry}</Button>
  </div>
  {#each entries as data, index (index)}
    {const verdict = $derived(list.judge(data, session.map))}
    {const Chevron = $derived(opened === index ? ChevronDown : ChevronRight)}
    <div class="card">
      <div class="row title">
        <button
          type="button"
          class="row grow"
          aria-expanded={opened === index}
          onclick={() => (opened = opened === index ? undefined : index)}
        >
          <Chevron size={14} />
          <span class="grow" aria-live="polite">
            {verdict.summary}
            {#if verdict.detail}
              <span class="detail small muted">
                {#each verdict.detail.split(', ') as part, position (position)}<span>
                    {part}
                  </span>{/each}
              </span>{/if}
          </span>
          {#if Object.values(verdict.faults ?? {}).some(Boolean)}<Badge tone="warning">
              Check
            </Badge>{/if}
        </button>
        <IconButton small icon={X} label="Remove {list.entry}" onclick={() => remove(index)} />
      </div>
      {#if opened === index}
        <div class="form">
          {@render form({
            data,
            faults: verdict.faults,
            onchange: (next, typed) =>
              onchange(entries.with(index, next), typed && `${index} ${typed}`),
          })}
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  /* The running cost stays in sight while a long form scrolls under it. */
  .title {
    position: sticky;
    top: 0;
    z-index: 1;
    gap: 2px;
    padding-right: 2px;
    border-radius: inherit;
    background: inherit;
  }
  .title > button:first-child {
    gap: 4px;
    padding: 5px 6px;
  }
  .detail {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
  }
  .form {
    padding: 2px 8px 8px;
  }
</style>
