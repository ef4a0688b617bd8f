<!-- What an action asks, set closely enough that a whole party's rolls fit in a small window. -->
<script lang="ts">
  import type { Answers, Question } from '../../shared/play/questions';
  import QuestionField from './QuestionField.svelte';

  interface Props {
    questions: readonly Question[];
    onanswer: (label: string, answer: Answers[string]) => void;
  }
  const { questions, onanswer }: Props = $props();

  /** Ticks with no more letters than this share a line. */
  const SHORT_TICK = 26;

  function sharesLine(question: Question, last: Question): boolean {
    if (question.kind === 'die') return question.besideTick === true;
    return [question, last].every(
      ({ kind, label }) => kind === 'flag' && label.length <= SHORT_TICK,
    );
  }

  /** The roll above it has headings for all of its fields. */
  function isHeaded(question: Question, last: Question | undefined): boolean {
    if (question.kind !== 'check' || last?.kind !== 'check') return false;
    return last.mostEffort > 0 || question.mostEffort === 0;
  }

  const lines = $derived.by(() => {
    const made: [Question, ...Question[]][] = [];
    for (const question of questions) {
      const line = made.at(-1);
      const last = line?.at(-1);
      if (line && last && sharesLine(question, last)) line.push(question);
      else made.push([question]);
    }
    return made;
  });
</script>

{#each lines as line, index (`${index} ${line[0].label}`)}
  {#if line[0].kind === 'flag'}
    <div class="row">
      {#each line as question (question.label)}<QuestionField {question} {onanswer} />{/each}
    </div>
  {:else}
    <QuestionField
      question={line[0]}
      {onanswer}
      headed={isHeaded(line[0], lines[index - 1]?.[0])}
    />
  {/if}
{/each}

<style>
  div {
    grid-column: 1 / -1;
    flex-wrap: wrap;
    gap: 0 18px;
    margin-block: -2px;
  }
</style>
