<!-- Facts as the table reads them: the numbers run together, then each text. -->
<script lang="ts">
  import { factsAbout, type Fact } from '../../shared/describe/fact';
  import { isOriginal, STORY_LABELS } from '../../shared/describe/story-facts';
  import { intrude } from '../../shared/play/actions/experience';
  import { passagesToShow, picturesToShow } from '../../shared/views/showables';
  import { asRead } from '../elements/as-read';
  import StoryText from '../elements/StoryText.svelte';
  import { session } from '../session/session.svelte';
  import { tooltip } from '../ui/tooltip';
  import { preview } from './acting';
  import Showables from './Showables.svelte';
  import ShowButton from './ShowButton.svelte';
  import { table } from './table.svelte';

  const { facts }: { facts: readonly Fact[] } = $props();

  const numbers = $derived(factsAbout(facts, 'number', 'lock').filter(({ minor }) => !minor));
  const texts = $derived(
    factsAbout(facts, 'read-aloud', 'prose', 'detail', 'quality', 'hazard', 'ruleset'),
  );
</script>

{#if numbers.length > 0}
  <p class="small numbers">
    {#each numbers as { label, value, reason }, index (index)}
      <span {@attach tooltip(reason)}><span class="muted">{label}</span> {value}</span>
    {/each}
  </p>
{/if}
{#each texts as fact, index (index)}
  {const { topic, label, value, reason } = $derived(fact)}
  {#if topic === 'read-aloud'}
    <div class="row">
      <blockquote class="grow"><StoryText text={value} /></blockquote>
      <ShowButton text={value} />
    </div>
    <Showables parts={picturesToShow(value)} />
  {:else if isOriginal(fact)}
    <details><summary class="small muted">{label}</summary><StoryText text={value} /></details>
  {:else if topic === 'prose'}
    <div>
      {#if label}
        <p class="row small">
          <span class="grow muted">{label}</span>
          {#if label === STORY_LABELS.intrusion && session.playing && table.acting.length > 0}
            <button type="button" class="link" onclick={() => preview(intrude(asRead(value)))}>
              Intrude
            </button>
          {/if}
        </p>
      {/if}
      <StoryText text={value} />
      <Showables parts={[...passagesToShow(value), ...picturesToShow(value)]} />
    </div>
  {:else}
    <p class="small" {@attach tooltip(reason)}><span class="muted">{label}</span> {value}</p>
  {/if}
{/each}

<style>
  .numbers {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }
  blockquote {
    margin: 0;
    padding-left: 10px;
    border-left: 3px solid var(--accent);
    font-style: italic;
  }
</style>
