import { idOfPlace } from '../analysis/graph';
import type { Move, TrialDemand } from '../analysis/proof/puzzle';
import type { Stop } from '../analysis/proof/stop';
import { inOneStep, type Edit } from '../edits/edit';
import { updateElements } from '../edits/update';
import { create } from '../model/create';
import { idsOf, isA, isIdOf, type FrameId, type ItemId, type KeyId } from '../model/ids';
import { placeAtEnd, type ConduitEnd } from '../model/links';
import type { Opening } from '../model/locks';
import { findElement, type AtlasMap } from '../model/map';
import type { Gate } from '../rules/gates';
import { isSpentByUse } from '../rules/key-places';
import { lockName, quoted, quotedList } from '../rules/wording';
import { markAsBrought, moveThing, type Remedies } from './fixes';

// What might be done for a party that a lock or a test stops.

type Idea = Remedies['gentle'][number];
type StopOf<K extends Stop['kind']> = Extract<Stop, { kind: K }>;

function addCopies(map: AtlasMap, id: KeyId, more: number): Idea {
  const key = map.keys[id];
  if (!key || !isSpentByUse(key)) return undefined;
  const copies = key.copies + more;
  return updateElements([id], `Make ${copies} copies of ${quoted(map, id)}`, (draft) => {
    draft.copies = copies;
  });
}

/** Puts them in the party's way, or in their hands. */
function supply(map: AtlasMap, ids: readonly (KeyId | ItemId)[], { from }: Move): Idea[] {
  const things = ids.flatMap((id) => findElement(map, id) ?? []);
  const frame = from.frame?.id;
  const away = things
    .filter(
      (thing) => thing.frame !== frame && !thing.rumoured && !(isA(thing, 'keys') && thing.brought),
    )
    .map(({ id }) => id);
  const moves = frame ? away.map((id) => moveThing(map, id, frame)) : [];
  const moving =
    frame && moves.length > 1
      ? inOneStep(`Move ${quotedList(map, away)} to ${quoted(map, frame)}`, moves)
      : moves[0];
  const bringing = markAsBrought(map, idsOf('keys', ids));
  return things.some((thing) => thing.frame ?? thing.carrier)
    ? [moving, bringing]
    : [bringing, moving];
}

function isPassed(end: ConduitEnd, { from, to }: Move): boolean {
  return [from, to].map(idOfPlace).includes(placeAtEnd(end));
}

function locksOf(map: AtlasMap, { owner }: Gate, move: Move): Opening[] {
  const element = findElement(map, owner);
  if (isA(element, 'barriers'))
    return [element, element.back ?? []].flat().filter(({ state }) => state === 'locked');
  if (!isA(element, 'conduits')) return element?.lock ? [element.lock] : [];
  return element.ends.flatMap((end) => (isPassed(end, move) && end.lock) || []);
}

function removeLock(map: AtlasMap, { owner, parts }: Gate, move: Move): Edit {
  const owners = parts.map((part) => part.owner);
  const others = owners.length > 1 ? `, and that of ${quotedList(map, owners.slice(1))}` : '';
  return updateElements(owners, `Remove ${lockName(map, owner)}${others}`, (element) => {
    if (isA(element, 'barriers')) {
      for (const side of [element, element.back])
        if (side?.state === 'locked') Object.assign(side, { state: 'closed', keys: [] });
    } else if (isA(element, 'conduits')) {
      for (const end of element.ends) if (isPassed(end, move)) delete end.lock;
    } else delete element.lock;
  });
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
  const { key, lacking, why, gate, move } = stop;
  if (!key) return [addKey(map, gate, move)];
  const times = stops.filter((each) => each.kind === 'lock' && each.key === key).length;
  if (why === 'spent') return [addCopies(map, key, times), addCopies(map, key, times + 1)];
  if (why === 'damaged') {
    const mending = updateElements([key], `Mend ${quoted(map, key)}`, (draft) => {
      delete draft.damaged;
    });
    return [mending];
  }
  // The lock may want several keys, and they may lack more than one.
  return [...supply(map, [key], move), ...(lacking.length > 1 ? supply(map, lacking, move) : [])];
}

export function remediesForLock(
  map: AtlasMap,
  stop: StopOf<'lock'>,
  stops: readonly Stop[],
): Remedies {
  return { gentle: ideasForLock(map, stop, stops), blunt: removeLock(map, stop.gate, stop.move) };
}

function removeEjection(map: AtlasMap, frame: FrameId, key: KeyId): Edit {
  const places = [frame, map.frames[frame]?.node ?? []].flat();
  const label = `Let them stay in ${quoted(map, frame)} without ${quoted(map, key)}`;
  return updateElements(places, label, (place) => {
    place.qualities = place.qualities.filter(
      ({ kind, unlessKey }) => kind !== 'ejection' || unlessKey !== key,
    );
  });
}

function removeTrial(map: AtlasMap, { by, token: { id } }: TrialDemand): Edit | undefined {
  if (isIdOf('conduits', by)) {
    return updateElements([by], 'Judge its test yourself', ({ discriminator }) => {
      if (discriminator) discriminator.judged = true;
    });
  }
  if (isIdOf('vertices', by)) {
    return updateElements([by], `Make ${quoted(map, by)} no plug-in`, (vertice) => {
      vertice.variants = vertice.variants.filter((variant) => variant !== 'plug-in');
    });
  }
  return isIdOf('frames', by) && isIdOf('keys', id) ? removeEjection(map, by, id) : undefined;
}

export function remediesForTrial(map: AtlasMap, { trial, move }: StopOf<'trial'>): Remedies {
  const { id } = trial.token;
  const isLacking = trial.kind === 'holds' && (isIdOf('keys', id) || isIdOf('items', id));
  return {
    gentle: isLacking
      ? [...supply(map, [id], move), isIdOf('keys', id) && addCopies(map, id, 1)]
      : [],
    blunt: removeTrial(map, trial),
  };
}
