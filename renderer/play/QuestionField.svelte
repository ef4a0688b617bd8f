<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { seededDice } from '../../shared/dice/dice';
  import { clamp } from '../../shared/geometry/points';
  import {
    easingLabel,
    effortLabel,
    MAX_EASING,
    type Answers,
    type Choice,
    type Question,
  } from '../../shared/play/questions';
  import { succeeds, writeDifficulty } from '../../shared/rules/levels';
  import { freshSeed } from '../session/fresh-seed';
  import Badge from '../ui/Badge.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Picker from '../ui/Picker.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';

  interface Props {
    question: Question;
    /** The headings of the roll above it serve for this one too. */
    headed?: boolean;
    onanswer: (label: string, answer: Answers[string]) => void;
  }
  const { question, headed = false, onanswer }: Props = $props();

  /** A longer list is searched instead. */
  const LONGEST_MENU = 12;

  const LETTERS_IN_A_COLUMN = 18;

  function columnsFor(choices: readonly Choice[]): number {
    if (choices.length > LONGEST_MENU) return 3;
    const longest = Math.max(label.length - 4, ...choices.map(({ name }) => name.length));
    return clamp(Math.ceil(longest / LETTERS_IN_A_COLUMN), 1, 3);
  }

  const { label } = $derived(question);
  const answer = (value: Answers[string]): void => onanswer(label, value);
</script>

{#snippet die(sides: number, face: number | undefined, hideLabel: boolean)}
  <div class="narrow" data-die>
    <NumberField
      label="d{sides}"
      {hideLabel}
      value={face}
      min={1}
      max={sides}
      placeholder="d{sides}"
      onchange={answer}
      onclear={() => answer(undefined)}
    />
  </div>
  <IconButton
    icon={Dices}
    label="Roll the d{sides}"
    onclick={() => answer(seededDice(freshSeed()).die(sides))}
  />
{/snippet}

{#if question.kind === 'choice'}
  {const { value, options: choices } = $derived(question)}
  {const options = $derived(choices.map(({ id, name }) => ({ value: id, label: name })))}
  <div style:grid-column="span {columnsFor(choices)}">
    {#if options.length > LONGEST_MENU}
      <Picker
        {label}
        chosen={choices.find(({ id }) => id === value)?.name}
        options={() => options}
        onchange={answer}
      />
    {:else}
      <Select {label} {value} {options} onchange={answer} />
    {/if}
  </div>
{:else if question.kind === 'number'}
  <NumberField
    {label}
    value={question.value}
    min={question.min}
    max={question.max}
    onchange={answer}
  />
{:else if question.kind === 'flag'}
  <Checkbox {label} value={question.value} onchange={answer} />
{:else if question.kind === 'text'}
  <div class="wide"><TextField {label} value={question.value} onchange={answer} /></div>
{:else if question.kind === 'die' && question.besideTick}
  <div class="row beside" role="group" aria-label={label}>
    {@render die(question.sides, question.face, true)}
  </div>
{:else}
  <div class={['card wide roll', { headed }]} role="group" aria-label={label}>
    <div class="grow">
      <p>{label}</p>
      {#if question.kind === 'check'}
        {const { base, difficulty, face } = $derived(question)}
        <p class="row">
          <strong>{difficulty === 0 ? 'No roll needed' : writeDifficulty(difficulty)}</strong>
          {#if base !== difficulty}<span class="muted small">from {base}</span>{/if}
          {#if face !== undefined && difficulty > 0}
            <Badge tone={succeeds(face, difficulty) ? 'success' : 'danger'}>
              {succeeds(face, difficulty) ? 'Success' : 'Failure'}
            </Badge>
          {:else if !succeeds(20, difficulty)}<Badge tone="warning">Needs easing</Badge>{/if}
        </p>
      {/if}
    </div>
    {#if question.kind === 'check'}
      {#if question.mostEffort > 0}
        <div class="narrow">
          <NumberField
            label="Effort"
            hideLabel={headed}
            value={question.effort}
            max={question.mostEffort}
            onchange={(levels) => onanswer(effortLabel(label), levels)}
          />
        </div>
      {/if}
      <div class="narrow">
        <NumberField
          label="Eased by"
          hideLabel={headed}
          value={question.easing}
          min={-MAX_EASING}
          max={MAX_EASING}
          onchange={(steps) => onanswer(easingLabel(label), steps)}
        />
      </div>
    {/if}
    {@render die(question.kind === 'check' ? 20 : question.sides, question.face, headed)}
  </div>
{/if}

<style>
  .wide {
    grid-column: 1 / -1;
  }
  .narrow {
    flex: none;
    width: 64px;
  }
  .roll {
    display: flex;
    align-items: flex-end;
    gap: 8px;
    padding: 4px 6px 6px 10px;
    > .grow {
      align-self: center;
      overflow-wrap: anywhere;
    }
  }
  .headed {
    align-items: center;
    margin-top: -6px;
    padding-block: 2px;
  }
  .beside {
    margin-left: auto;
    padding-right: 7px;
  }
</style>
