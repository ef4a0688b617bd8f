<!-- The adventure's chapters and its cast, to be read at the table. -->
<script lang="ts">
  import { castOf, describeMember } from '../../../shared/describe/cast';
  import { describeAdventure, describeElement } from '../../../shared/describe/describe';
  import { plainly, type Description } from '../../../shared/describe/fact';
  import { isA } from '../../../shared/model/ids';
  import { storyOrder } from '../../../shared/model/lookup';
  import { placesOf } from '../../../shared/model/whereabouts';
  import { showPanel } from '../../commands/panes.svelte';
  import ElementLinks from '../../elements/ElementLinks.svelte';
  import { session } from '../../session/session.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ListAndDetail from '../../ui/ListAndDetail.svelte';
  import { table } from '../table.svelte';
  import Told from './Told.svelte';

  const { onclose }: { onclose: () => void } = $props();

  interface Page {
    title: string;
    kind: 'Story' | 'Cast';
    read(): Description[];
  }

  const { map } = table.state;
  const adventure = describeAdventure(map);
  const pages: Page[] = [
    ...[
      adventure,
      ...storyOrder(map).flatMap((part) =>
        isA(part, 'chapters') ? describeElement(map, part) : [],
      ),
    ]
      .filter(({ id, facts }) => id ?? facts.some(({ topic }) => topic !== 'detail'))
      .map((told): Page => ({ title: plainly(told.title), kind: 'Story', read: () => [told] })),
    ...castOf(map).map((member): Page => {
      const occupants = member.appearances.flatMap(
        ({ occupant }) => (occupant && map.occupants[occupant]) || [],
      );
      const named = { id: undefined, title: [], sides: [], facts: describeMember(member).facts };
      const read = (): Description[] =>
        occupants.length > 0
          ? occupants.slice(0, MOST_ALIKE).map((each) => describeElement(map, each))
          : [named];
      return { title: member.name, kind: 'Cast', read };
    }),
  ];
  /** Of those who share a name. */
  const MOST_ALIKE = 12;

  let chosen = $state.raw(pages.find(({ title }) => title === table.storyPage) ?? pages[0]);
  $effect(() => void (table.storyPage = chosen?.title));

  /** A link to a chapter turns to it. Any other leads out to the card. */
  const revealedBefore = session.revealed;
  $effect(() => {
    if (session.revealed === revealedBefore) return;
    const [id] = session.revealed;
    const page = pages.find((each) => each.kind === 'Story' && each.read()[0]?.id === id);
    if (page) return void (chosen = page);
    showPanel('play.table');
    onclose();
  });
</script>

<Dialog title="Story and cast" width={920} height={620} {onclose}>
  {#if chosen}
    <ListAndDetail
      label="Chapters and cast"
      items={pages}
      {chosen}
      onchoose={(page) => (chosen = page)}
    >
      {#snippet row({ title, kind })}
        <span class="row">
          <span class="grow truncate">{title}</span><span class="small muted">{kind}</span>
        </span>
      {/snippet}
      {#key chosen}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
        <article class="stack" aria-label={chosen.title} tabindex="0">
          <h2>{chosen.title}</h2>
          {#each chosen.read() as description, index (index)}
            {const places = $derived(description.id ? placesOf(map, description.id) : [])}
            {#if places.length > 0}<h3 class="small muted">
                In <ElementLinks ids={places} />
              </h3>{/if}
            <Told {description} />
          {/each}
        </article>
      {/key}
    </ListAndDetail>
  {:else}
    <p class="muted">This adventure has no chapters and no cast yet. They are added under Write.</p>
  {/if}
</Dialog>

<style>
  article {
    min-height: 0;
    padding-right: 8px;
    overflow: hidden auto;
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }
  span.row {
    width: 100%;
  }
</style>
