import type { Key } from '../model/contents';
import type { BarrierId, ConduitId, FrameId, KeyId, NodeId, VerticeId } from '../model/ids';
import type { Lock, Opening, Task } from '../model/locks';
import type { AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import {
  codebreakOf,
  kickOf,
  quickerBypass,
  TASK_BYPASS,
  type Bypass,
  type Codebreak,
  type Kick,
} from './bypass';
import { eased, hindered } from './levels';
import type { Move } from './transit';

export type LockOwner = NodeId | FrameId | BarrierId | ConduitId | VerticeId;

/** One lock as the GM wrote it, with its level worked out. */
export interface GatePart {
  owner: LockOwner;
  level: number;
  opening: Opening;
}

/** All the locks met in one step, such as a locked barrier into a locked frame. One bypass beats it. */
export interface Gate {
  /** That of its first part. */
  owner: LockOwner;
  level: number;
  parts: readonly GatePart[];
  /** Every key that it names. */
  keys: readonly KeyId[];
  /** One key from each list opens it. Absent where only a bypass will do. */
  needs: readonly (readonly KeyId[])[] | undefined;
  /** What soulstealing takes, where that opens it. */
  soulCost: number | undefined;
  task: Task | undefined;
  /** A lock in the real world yields to a key or to one task, and has no tricks of the datasphere. */
  real: boolean;
  bypass: Bypass;
}

export type HeldKeys = ReadonlySet<KeyId> | 'all';

export function stops(lock: Lock | undefined, move: Move): lock is Lock {
  return lock !== undefined && (lock.stops === 'both' || lock.stops === move);
}

export function partOf(owner: LockOwner, lock: Lock, inherited: number): GatePart {
  return { owner, level: lock.level ?? inherited, opening: lock };
}

/** A damaged key only helps a bypass, and a rumoured one may not exist. */
export function keyWorks(key: Key | undefined): key is Key {
  return key !== undefined && !key.damaged && !key.rumoured;
}

function needsOf(map: AtlasMap, { keys, anyKey }: Opening, soulstealing: boolean): KeyId[][] {
  const works = (id: KeyId): boolean => keyWorks(map.keys[id]);
  if (!anyKey) return keys.map((id) => (works(id) ? [id] : []));
  return soulstealing || keys.length === 0 ? [] : [keys.filter(works)];
}

/** Whom a lock admits that a cypher has laid. It is how such a lock is told from the GM's own. */
export const NO_KEY_FITS = 'nobody, and no key fits';

function isImposed({ opening }: GatePart): boolean {
  return opening.admits === NO_KEY_FITS;
}

/** A part that names no key opens along with the parts that do, unless a cypher laid it over them. */
export function gateOf(map: AtlasMap, parts: GatePart[], ownLevel?: number): Gate | undefined {
  const [first] = parts;
  if (!first) return undefined;
  const level = ownLevel ?? Math.max(...parts.map((part) => part.level));
  if (parts.length > 1 && parts.some(isImposed)) {
    const highest = parts.filter(isImposed).reduce((a, b) => (b.level > a.level ? b : a));
    return gateOf(map, [highest], Math.max(level, highest.level));
  }
  // Nearly every gate has one part, and checking a map builds thousands, so that case joins nothing.
  const joined = <T>(each: (opening: Opening) => readonly T[]): readonly T[] =>
    parts.length === 1 ? each(first.opening) : parts.flatMap((part) => each(part.opening));
  const named = joined((opening) => opening.keys);
  const keys = named.length > 1 ? [...new Set(named)] : named;
  const real = isReal(map, first.owner);
  const steals = (opening: Opening): boolean => opening.soulstealing && !real;
  const thief = parts.find((part) => steals(part.opening))?.opening;
  const task = parts.find((part) => part.opening.task)?.opening.task;
  return {
    owner: first.owner,
    level,
    parts,
    keys,
    needs:
      keys.length > 0 || thief
        ? joined((opening) => needsOf(map, opening, steals(opening)))
        : undefined,
    soulCost: thief && (thief.soulCost ?? 3 * level),
    task,
    real,
    bypass: task || real ? TASK_BYPASS : quickerBypass(level, map.houseRules),
  };
}

/** The keys that a gate names, as the GM wrote them: one from each list is asked for. */
export function keysAskedBy({ parts }: Gate): KeyId[][] {
  const lists = parts.flatMap(({ opening: { keys, anyKey } }) =>
    anyKey && keys.length > 0 ? [keys] : keys.map((key) => [key]),
  );
  return [...new Map(lists.map((keys) => [keys.join(), keys])).values()];
}

/** Anyone can pay a soulstealing lock, so it counts as a key that is always held. */
export function opensWith(gate: Gate, held: HeldKeys): boolean {
  return gate.needs?.every((keys) => keys.some((key) => held === 'all' || held.has(key))) ?? false;
}

/** The keys that spare a soulstealing lock's price, if the party has such. */
export function keysSparingSoul(
  { parts, soulCost }: Gate,
  hasKey: (key: KeyId) => boolean,
): KeyId[] | undefined {
  const thieves = soulCost === undefined ? [] : parts.filter(({ opening }) => opening.soulstealing);
  const keys = thieves.flatMap(
    ({ opening }) => (opening.anyKey && opening.keys.find(hasKey)) || [],
  );
  return keys.length === thieves.length ? keys : undefined;
}

export interface LockNumbers extends Gate {
  /** Absent, like `kick`, where a single task opens it instead. */
  codebreak: Codebreak | undefined;
  kick: Kick | undefined;
  taskDifficulty: number | undefined;
  /** The difficulty of learning what its key is like, in the datasphere. */
  clue: number | undefined;
  /** From the best damaged key that it names. */
  damagedKeyAssets: number | undefined;
  guarded: boolean;
}

const USUAL_CLUE_EASING = 2;

export function lockNumbers(map: AtlasMap, gate: Gate): LockNumbers {
  const { level, task, parts, real } = gate;
  const isTask = real || task !== undefined;
  const assets = gate.keys.flatMap((id) => map.keys[id]?.damaged?.assets ?? []);
  const [clueEased = USUAL_CLUE_EASING] = parts.flatMap((part) => part.opening.clueEased ?? []);
  return {
    ...gate,
    codebreak: isTask ? undefined : codebreakOf(level, map.houseRules),
    kick: isTask ? undefined : kickOf(level, map.houseRules),
    taskDifficulty: isTask ? hindered(level, task?.hindered ?? 0) : undefined,
    clue: real ? undefined : eased(level, clueEased),
    damagedKeyAssets: assets.length > 0 ? Math.max(...assets) : undefined,
    guarded: !real && parts.some((part) => part.opening.guarded),
  };
}

export function numbersOfLocks(
  map: AtlasMap,
  parts: GatePart[],
  ownLevel?: number,
): LockNumbers | undefined {
  const gate = gateOf(map, parts, ownLevel);
  return gate && lockNumbers(map, gate);
}
