import type { ConduitId } from '../../model/ids';
import {
  framesOfCrossing,
  isSolid,
  placeAtEnd,
  sideOf,
  type Barrier,
  type Conduit,
  type ConduitEnd,
  type Direction,
  type Vertice,
} from '../../model/links';
import type { AtlasMap } from '../../model/map';
import { areaOf, isReal } from '../../model/real-world';
import { frameLocks } from '../frame-locks';
import { gateOf, partOf, stops, type Gate } from '../gates';
import { hazardNumbers } from '../hazards';
import { barrierLevel, endLevel, FALLBACK_LEVEL, verticeLevel } from '../levels';
import { isRumoured, isSecret, isSecretBarrier, isShownEnd } from '../secrets';
import { isBroken, letsArrive, letsDepart, transcribes, type Move } from '../transit';
import { actionsToPass, type Beyond, type Obstacle, type Way } from './way';

export function obstacleAt(barrier: Barrier, direction: Direction): Obstacle | undefined {
  const { state } = sideOf(barrier, direction);
  if (isSolid(state)) return state;
  return barrier.oneWay && direction === 'back' ? 'one-way' : undefined;
}

/** The barrier's own lock, joined with those of the frames left and entered. */
function barrierGate(
  map: AtlasMap,
  barrier: Barrier,
  direction: Direction,
  level: number,
): Gate | undefined {
  const side = sideOf(barrier, direction);
  const [from, to] = framesOfCrossing(barrier, direction);
  const parts = frameLocks(map, to, 'arrival');
  for (const part of frameLocks(map, from, 'departure')) parts.push(part);
  if (side.state !== 'locked') return gateOf(map, parts);
  return gateOf(map, [{ owner: barrier.id, level, opening: side }, ...parts], side.level);
}

export function barrierWay(map: AtlasMap, barrier: Barrier, direction: Direction): Way {
  const { state, hazard, hidden } = sideOf(barrier, direction);
  const [from, to] = framesOfCrossing(barrier, direction);
  const level = barrierLevel(map, barrier, direction);
  const obstacle = obstacleAt(barrier, direction);
  const gate = obstacle ? undefined : barrierGate(map, barrier, direction, level);
  const real = isReal(map, from) && isReal(map, to);
  return {
    kind: 'barrier',
    via: barrier.id,
    from,
    to,
    real,
    actions: real ? 0 : actionsToPass(state, level, gate !== undefined),
    gate,
    hazard:
      hazard && !obstacle ? hazardNumbers(hazard, level, gate !== undefined, real) : undefined,
    obstacle,
    rumoured: barrier.rumoured || isRumoured(map, from) || isRumoured(map, to),
    hidden,
    secret: isSecretBarrier(barrier),
  };
}

function isAlikeBothWays(map: AtlasMap, { from, to, back, oneWay }: Barrier): boolean {
  const [near, far] = [map.frames[from], map.frames[to]];
  if (back || oneWay || !near || !far || near.lock || far.lock) return false;
  return (
    near.level === far.level && near.node === far.node && !(near.node && map.nodes[near.node]?.lock)
  );
}

/** Forward, then back. Most barriers are the same from either side, and are worked out once. */
export function barrierWays(map: AtlasMap, barrier: Barrier): [Way, Way] {
  const forward = barrierWay(map, barrier, 'forward');
  return isAlikeBothWays(map, barrier)
    ? [forward, { ...forward, from: forward.to, to: forward.from }]
    : [forward, barrierWay(map, barrier, 'back')];
}

/** The lock of one end, joined with that of its frame. */
function endGate(
  map: AtlasMap,
  via: ConduitId,
  end: ConduitEnd,
  move: Move,
  level: number,
): Gate | undefined {
  const parts = end.frame ? frameLocks(map, end.frame, move) : [];
  if (!stops(end.lock, move)) return gateOf(map, parts);
  return gateOf(map, [partOf(via, end.lock, level), ...parts], end.lock.level);
}

/** An unexplored end that the GM has marked as a way in or out is as good as home. */
function beyond(isMarked: boolean): Beyond {
  return isMarked ? 'real' : 'unexplored';
}

/** Into the conduit by the end with this index, or out of it there. */
export function conduitWay(
  map: AtlasMap,
  conduit: Conduit,
  end: ConduitEnd,
  index: number,
  move: Move,
): Way {
  const { id: via, destroyed, suppressed } = conduit;
  const [place, departs] = [placeAtEnd(end), move === 'departure'];
  const flows = departs ? letsDepart(end) : letsArrive(end);
  const level = end.lock?.level ?? endLevel(map, end) ?? FALLBACK_LEVEL;
  const gate = flows ? endGate(map, via, end, move, level) : undefined;
  return {
    kind: 'conduit',
    via,
    from: departs ? (place ?? beyond(conduit.wayIn)) : via,
    to: departs ? via : (place ?? beyond(conduit.wayOut)),
    end: index,
    real: false,
    actions: Number(departs) + Number(gate !== undefined),
    gate,
    hazard: end.hazard && hazardNumbers(end.hazard, level, end.lock !== undefined),
    obstacle: destroyed || suppressed ? 'dead' : flows ? undefined : 'one-way',
    rumoured: conduit.rumoured || isRumoured(map, place),
    hidden: conduit.hidden || (departs && end.hidden),
    secret: isSecret(conduit) || !isShownEnd(conduit, end, index),
  };
}

/** Between its frame and the area that it stands in, or else home. Absent where it has no frame for that move. */
export function verticeWay(map: AtlasMap, vertice: Vertice, move: Move): Way | undefined {
  const { id: via, lock, hidden } = vertice;
  const departs = move === 'departure';
  const frame = departs ? vertice.frame : (vertice.arrivesAt ?? vertice.frame);
  if (!frame || isReal(map, frame)) return undefined;
  const area = areaOf(map, vertice);
  const parts = stops(lock, move) ? [partOf(via, lock, verticeLevel(map, vertice))] : [];
  const gate = gateOf(map, parts);
  return {
    kind: 'vertice',
    via,
    from: departs ? frame : (area ?? 'real'),
    to: departs ? (area ?? 'real') : frame,
    real: false,
    actions: gate ? 2 : 1,
    gate,
    hazard: undefined,
    obstacle: isBroken(vertice) ? 'dead' : transcribes(vertice, move) ? undefined : 'one-way',
    rumoured: vertice.rumoured || [vertice.frame, frame, area].some((id) => isRumoured(map, id)),
    hidden,
    secret: isSecret(vertice),
  };
}
