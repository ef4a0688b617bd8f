<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { describeWayOn } from '../../shared/describe/describe-place';
  import { writeMarks } from '../../shared/describe/fact';
  import { lockFacts } from '../../shared/describe/lock-facts';
  import { collectionOf, isIdOf } from '../../shared/model/ids';
  import { BARRIER_STATES } from '../../shared/model/links';
  import { isReal } from '../../shared/model/real-world';
  import { sense, touchAt } from '../../shared/play/actions/sensing';
  import { markSeen } from '../../shared/play/actions/things';
  import { goThrough, openLock } from '../../shared/play/actions/travel';
  import { secretOf, thresholdsOf, unseenBeyond, type Exit } from '../../shared/play/exits';
  import { lockStatus, pricesOf, stridesPast } from '../../shared/play/lock-status';
  import { writeTimeLeft } from '../../shared/play/recap';
  import { quotedList } from '../../shared/rules/wording';
  import { ELEMENT_ICONS } from '../elements/element-options';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { act } from './acting';
  import FactLines from './FactLines.svelte';
  import { exitItems } from './menu-items';
  import MenuButton from '../ui/MenuButton.svelte';
  import { table } from './table.svelte';

  const { exit }: { exit: Exit } = $props();

  const { state: game, acting } = $derived(table);
  const { via } = $derived(exit);
  const Glyph = $derived(ELEMENT_ICONS[collectionOf(via)]);
  const locks = $derived(
    thresholdsOf(exit)
      .map((threshold) => ({ threshold, status: lockStatus(game, threshold) }))
      .filter(({ status }) => !status.open),
  );
  const [shut] = $derived(locks);
  const price = $derived(shut && pricesOf(game, acting, shut.threshold)[0]);
  const canGo = $derived(
    !shut ||
      (shut.threshold !== exit.threshold && exit.destinations.length > 1) ||
      (price?.soulcore === 0 && !shut.status.lockout) ||
      acting.some((who) => stridesPast(game, who, shut.threshold)),
  );
  const secret = $derived(secretOf(game, exit));
  const unseen = $derived(unseenBeyond(game, exit));
  const hiding = $derived(
    unseen.length > 0 && !isIdOf('barriers', via) && !isIdOf('frames', via)
      ? `, into hidden ${quotedList(game.map, unseen)}`
      : secret && ', hidden',
  );
  const unsaid = $derived(['Level', 'Kick time', exit.actions === undefined && 'Pass']);
  const facts = $derived(
    describeWayOn(game.map, exit.wayOn)?.facts ?? lockFacts(game.map, exit.threshold.lock),
  );
  /** Its nature, and whether it is locked or hidden, are as they stand in play. */
  const told = $derived([
    ...BARRIER_STATES,
    'hidden',
    'hidden here',
    'vertice',
    'one-way inwards',
    exit.nature,
  ]);
  const marks = $derived(writeMarks(facts.filter(({ value }) => !told.includes(value))));
  const items = $derived([
    ...(touchAt(game.map, exit) === undefined || secret
      ? []
      : [{ label: 'Sense what is beyond…', run: () => act(sense(exit)) }]),
    ...exitItems(exit),
  ]);
</script>

<li class="card" aria-label={exit.name}>
  <div class="row">
    <span class="glyph"><Glyph size={15} /></span>
    <p class="grow">
      <strong>{exit.name}</strong>
      <span class={['small', shut ? 'shut' : 'muted']}>
        {exit.threshold.lock && !shut ? 'open for now' : exit.nature}{shut &&
        exit.nature !== 'locked'
          ? ', locked'
          : ''}{hiding}{marks && `, ${marks}`}
      </span>
    </p>
    {#if secret}<Button small onclick={() => act(markSeen([secret]))}>Reveal</Button>
    {:else if exit.actions !== undefined && isIdOf('vertices', via)}
      <Button small onclick={() => act(goThrough(exit))}>
        {isReal(game.map, exit.from) ? 'Datascribe' : 'Realscribe'}
      </Button>
    {:else if exit.actions !== undefined && canGo}
      <Button small onclick={() => act(goThrough(exit))}>{price ? 'Use key' : 'Go'}</Button>
    {/if}
    {#if items.length > 0}<MenuButton
        label="More for {exit.name}"
        icon={Ellipsis}
        items={() => items}
      />{/if}
  </div>
  {#if shut && exit.actions !== undefined && !secret}
    {const { lockout, hindered, successes } = $derived(shut.status)}
    {const lock = $derived(shut.threshold.lock)}
    <div class="row tries">
      {#if lockout}<Badge tone="danger">Locked out, {writeTimeLeft(game, lockout)}</Badge>
      {:else}
        {#if price?.soulcore}<Button small onclick={() => act(openLock(exit, 'key'))}>
            Pay {price.soulcore}
          </Button>{/if}
        {#if lock?.codebreak}
          <Button small onclick={() => act(openLock(exit, 'codebreak'))}>
            Codebreak {successes}/{lock.level}
          </Button>
        {:else}<Button small onclick={() => act(openLock(exit, 'task'))}>Try the task</Button>{/if}
        {#if lock?.kick && (!hindered || lock.kick.retry)}
          <Button small onclick={() => act(openLock(exit, 'kick'))}>Kick</Button>
        {/if}
        {#if hindered}<Badge tone="warning">Hindered 2, {writeTimeLeft(game, hindered)}</Badge>{/if}
      {/if}
    </div>
  {/if}
  <div class="facts">
    <FactLines facts={facts.filter(({ label }) => !unsaid.includes(label))} />
  </div>
</li>

<style>
  li {
    padding: 5px 6px 6px 8px;
    overflow-wrap: anywhere;
  }
  .row {
    gap: 6px;
  }
  .glyph {
    display: flex;
    color: var(--muted);
  }
  .shut {
    color: var(--warning);
  }
  .facts {
    display: grid;
    gap: 2px;
    padding-left: 21px;
  }
  .tries {
    flex-wrap: wrap;
    padding: 2px 0 4px 21px;
  }
</style>
