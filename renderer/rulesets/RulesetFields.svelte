<script lang="ts">
  import { isIdOf } from '../../shared/model/ids';
  import type { RulesetData } from '../../shared/rulesets/ruleset';
  import {
    isUnreadable,
    readField,
    type Field,
    type Fields,
    type Verdict,
  } from '../../shared/rulesets/field';
  import ElementPicker from '../elements/ElementPicker.svelte';
  import { session } from '../session/session.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import RulesetFields from './RulesetFields.svelte';
  import RulesetList from './RulesetList.svelte';

  interface Props {
    fields: Fields;
    data: RulesetData;
    faults?: Verdict['faults'];
    /** `typed` names the field while its changes should merge in undo. */
    onchange: (data: RulesetData, typed: string | undefined) => void;
  }
  const { fields, data, faults = {}, onchange }: Props = $props();

  function set(key: string, value: RulesetData[string] | undefined, typed?: string): void {
    const { [key]: _old, ...others } = data;
    const isBlank = value === undefined || value === '' || value === false;
    onchange(isBlank ? others : { ...data, [key]: value }, typed);
  }

  function faultOf(key: string, field: Field): string | undefined {
    return isUnreadable(field, data[key])
      ? `The saved value, ${JSON.stringify(data[key])}, is not possible here.`
      : faults[key];
  }
</script>

<div class="fields">
  {#each Object.entries(fields) as [key, field] (key)}
    {const control = $derived(field.control)}
    {const value = $derived(readField(field, data[key]))}
    {const text = $derived(typeof value === 'string' ? value : '')}
    {const shared = $derived({ label: field.label, hint: field.hint, error: faultOf(key, field) })}
    <div class={{ half: field.narrow }}>
      {#if control.kind === 'number'}
        {const usual = $derived(typeof field.usual === 'number' ? field.usual : undefined)}
        <NumberField
          {...shared}
          min={control.min}
          max={control.max}
          value={typeof data[key] === 'number' && typeof value === 'number' ? value : undefined}
          placeholder={String(usual ?? '')}
          inherited={usual}
          onchange={(next) => set(key, next, key)}
          onclear={() => set(key, undefined, key)}
        />
      {:else if control.kind === 'flag'}
        <Checkbox
          label={field.label}
          hint={field.hint}
          value={value === true}
          onchange={(next) => set(key, next)}
        />
      {:else if control.kind === 'choice'}
        <Select
          {...shared}
          value={text}
          placeholder={text}
          options={control.choices(session.shownMap)}
          onchange={(next) => set(key, next)}
        />
      {:else if control.kind === 'frame'}
        <ElementPicker
          {...shared}
          map={session.shownMap}
          collections={['frames']}
          none={control.none}
          value={isIdOf('frames', text) ? text : undefined}
          onchange={(next) => set(key, next)}
        />
      {:else if control.kind === 'list'}
        <RulesetList
          label={field.label}
          list={control}
          stored={data[key]}
          onchange={(entries, typed) =>
            set(key, entries.length > 0 ? entries : undefined, typed && `${key} ${typed}`)}
        >
          {#snippet form(props)}<RulesetFields fields={control.fields} {...props} />{/snippet}
        </RulesetList>
      {:else}
        <TextField
          {...shared}
          type={control.kind}
          value={text}
          onchange={(next) => set(key, next, key)}
        />
      {/if}
    </div>
  {/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 8px;
  }
  .fields > :not(.half) {
    grid-column: 1 / -1;
  }
</style>
