import { idOfPlace, type Place } from '../analysis/graph';
import { puzzleSteps } from '../analysis/proof/build-puzzle';
import { stopSteps } from '../analysis/proof/proof';
import type { Move } from '../analysis/proof/puzzle';
import { startingStock } from '../analysis/proof/stock';
import type { Stop } from '../analysis/proof/stop';
import { Judge, LIMITS, rulingSteps } from '../analysis/proof/verdict';
import { oncePerMap, type Steps } from '../analysis/steps';
import { spread } from '../analysis/walks';
import { applyEdit, type Edit } from '../edits/edit';
import { updateElements } from '../edits/update';
import { create } from '../model/create';
import { idsOf, isA, isIdOf, type ItemId, type KeyId } from '../model/ids';
import { placeAtEnd } from '../model/links';
import type { Opening } from '../model/locks';
import { findElement, type AtlasMap } from '../model/map';
import type { Gate } from '../rules/gates';
import { isSpentByUse } from '../rules/key-places';
import { quoted } from '../rules/wording';
import { makeTwoWay, markAsBrought, moveThing } from './fixes';

type Idea = Edit | false | undefined;
type StopOf<K extends Stop['kind']> = Extract<Stop, { kind: K }>;

const MOST_TRIED = 5;
const WORSE_THAN_ANY_LOCKS = 1e6;

function addCopies(map: AtlasMap, id: KeyId, more: number): Idea {
  const key = map.keys[id];
  if (!key || !isSpentByUse(key)) return undefined;
  const copies = key.copies + more;
  return updateElements([id], `Make ${copies} copies of ${quoted(map, id)}`, (draft) => {
    draft.copies = copies;
  });
}

/** Puts it in the party's way, or in their hands. */
function supply(map: AtlasMap, id: KeyId | ItemId, { from }: Move): Idea[] {
  const thing = findElement(map, id);
  const isBrought = isA(thing, 'keys') && thing.brought;
  const moving = from.frame && thing?.frame !== from.frame.id && !isBrought;
  const ideas = [moving && from.frame && moveThing(map, id, from.frame.id)];
  const bringing = markAsBrought(map, idsOf('keys', [id]));
  return (thing?.frame ?? thing?.carrier) ? [...ideas, bringing] : [bringing, ...ideas];
}

function locksOf(map: AtlasMap, { owner }: Gate, { from, to }: Move): Opening[] {
  const element = findElement(map, owner);
  if (isA(element, 'barriers')) return element.back ? [element, element.back] : [element];
  if (!isA(element, 'conduits')) return element?.lock ? [element.lock] : [];
  const places = [from, to].map(idOfPlace);
  return element.ends.flatMap((end) => (places.includes(placeAtEnd(end)) && end.lock) || []);
}

function addKey(map: AtlasMap, gate: Gate, move: Move): Edit {
  const frame = move.from.frame?.id;
  return {
    label: frame ? `Put a key for it in ${quoted(map, frame)}` : 'Let the party bring a key for it',
    apply(draft) {
      const { id } = create(draft, 'keys', frame ? { frame } : { brought: true });
      for (const lock of locksOf(draft, gate, move)) if (lock.keys.length === 0) lock.keys.push(id);
      return { select: [id] };
    },
  };
}

function ideasForLock(map: AtlasMap, stop: StopOf<'lock'>, stops: readonly Stop[]): Idea[] {
  const { key, why, gate, move } = stop;
  if (!key) return [addKey(map, gate, move)];
  const times = stops.filter((each) => each.kind === 'lock' && each.key === key).length;
  if (why === 'spent') return [addCopies(map, key, times), addCopies(map, key, times + 1)];
  if (why !== 'damaged') return supply(map, key, move);
  return [
    updateElements([key], `Mend ${quoted(map, key)}`, (draft) => {
      delete draft.damaged;
    }),
  ];
}

function ideasForTrial(map: AtlasMap, { trial, move }: StopOf<'trial'>): Idea[] {
  const { by, token, kind } = trial;
  const { id } = token;
  const judging =
    isIdOf('conduits', by) &&
    updateElements([by], 'Judge its test yourself', ({ discriminator }) => {
      if (discriminator) discriminator.judged = true;
    });
  if (isIdOf('vertices', id)) {
    return [
      updateElements([id], `Make ${quoted(map, id)} no plug-in`, (vertice) => {
        vertice.variants = vertice.variants.filter((variant) => variant !== 'plug-in');
      }),
    ];
  }
  if (kind === 'lacks' || isIdOf('frames', id)) return [judging];
  return [...supply(map, id, move), isIdOf('keys', id) && addCopies(map, id, 1), judging];
}

/** The one-way links nearest before each goal. */
function* ideasForGoals(map: AtlasMap, { goals }: StopOf<'either-or'>): Steps<Idea[]> {
  const { graph } = yield* puzzleSteps(map);
  return goals.flatMap((goal) => {
    const place = graph.placeOf.get(goal);
    const before = spread(place ? [place] : [], ({ entrances }): Place[] =>
      entrances.map(({ from }) => from),
    );
    const links = new Set([...before].flatMap(({ entrances }) => entrances.map(({ via }) => via)));
    return [...links].flatMap((via) => makeTwoWay(map, via) ?? []).slice(0, 2);
  });
}

/** Whether fewer locks and tests are in the party's way. */
function* isBetter(mended: AtlasMap, map: AtlasMap): Steps<boolean> {
  function* faultsOf(each: AtlasMap): Steps<number> {
    const stops = yield* stopSteps(each);
    if ((yield* rulingSteps(each)).verdict !== 'no') return stops.length;
    const [stop] = stops;
    return stop?.kind === 'trial' ? WORSE_THAN_ANY_LOCKS * stop.failures : Infinity;
  }
  return (yield* faultsOf(mended)) < (yield* faultsOf(map));
}

/**
 * One small edit against the first lock or test that stops the party. Each idea is proved on a copy:
 * the first that makes the verdict a yes is offered, or else the first that helps.
 */
export const remedySteps = oncePerMap(function* (map): Steps<Edit | undefined> {
  const stops = yield* stopSteps(map);
  const [stop] = stops;
  let ideas: Idea[] = [];
  if (stop?.kind === 'lock') ideas = ideasForLock(map, stop, stops);
  else if (stop?.kind === 'trial') ideas = ideasForTrial(map, stop);
  else if (stop?.kind === 'either-or') ideas = yield* ideasForGoals(map, stop);

  let helpful: Edit | undefined;
  for (const idea of ideas.filter((each) => !!each).slice(0, MOST_TRIED)) {
    yield;
    const mended = applyEdit(map, idea).map;
    if (mended === map) continue;
    const puzzle = yield* puzzleSteps(mended);
    const start = startingStock(puzzle);
    const { verdict } = yield* new Judge(puzzle).rule(puzzle.graph.origin, start, LIMITS.detail);
    if (verdict === 'yes') return idea;
    if (helpful || verdict === 'unknown') continue;
    if (yield* isBetter(mended, map)) helpful = idea;
  }
  return helpful;
});
