import type { z } from 'zod';
import { create } from '../../model/create';
import type { KeyId } from '../../model/ids';
import type { conduitEndSchema } from '../../model/links';
import type { AtlasMap } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { hazardStatedIn } from '../../rules/stated-damage';
import { paragraphs } from '../../text/spacing';
import type { Door, PlanKey, Space, Way } from './plan';

type NewEnd = z.input<typeof conduitEndSchema>;

/** What has been made of a plan so far. */
export interface Built {
  map: AtlasMap;
  frames: Map<Space, Frame>;
  /** By the ref of their region. */
  nodes: Map<string, MapNode>;
  keys: Map<PlanKey, KeyId>;
}

function keysOf({ keys }: Built, door: Door): KeyId[] {
  return (door.keys ?? []).flatMap((key) => keys.get(key) ?? []);
}

function lockOf(built: Built, door: Door): Pick<NewEnd, 'lock'> {
  const { state, level } = door;
  const lock = { keys: keysOf(built, door), ...(level !== undefined && { level }) };
  return state === 'locked' ? { lock } : {};
}

function hazardOf({ hazard }: Door): Pick<NewEnd, 'hazard'> {
  return hazard ? { hazard: hazardStatedIn(hazard) } : {};
}

function endAt(built: Built, space: Space): NewEnd {
  const frame = built.frames.get(space);
  if (frame) return { frame: frame.id };
  const node = space.region && built.nodes.get(space.region.ref);
  return node ? { node: node.id } : { label: space.name };
}

function addConduit(built: Built, { from, to, door, oneWay }: Way): void {
  const { name, notes, hidden, condition, state } = door;
  const near = { ...endAt(built, from), flow: oneWay ? 'departure' : 'both' } as const;
  const far = { ...endAt(built, to), flow: oneWay ? 'arrival' : 'both' } as const;
  const guarded = { ...lockOf(built, door), ...hazardOf(door) };
  // The door stands at an end that is on the map, and such an end comes first.
  const ends = near.frame ? [{ ...near, ...guarded }, far] : [{ ...far, ...guarded }, near];
  const destroyed = state === 'destroyed';
  create(built.map, 'conduits', { name, notes, hidden, condition, destroyed, ends });
}

/** A way is a barrier within a node, a vertice where it meets the real, and otherwise a conduit. */
export function addWay(built: Built, way: Way): void {
  const { door, oneWay } = way;
  const [from, to] = [built.frames.get(way.from), built.frames.get(way.to)];
  if (from && way.to.kind === 'real') {
    create(built.map, 'vertices', {
      name: way.to.name,
      frame: from.id,
      hidden: door.hidden,
      notes: paragraphs([door.notes, door.hazard]),
      ...lockOf(built, door),
    });
  } else if (from && to && from.node === to.node && !way.isConduit) {
    const { hazard: _hazard, isBackWay: _isBackWay, backState, level, ...side } = door;
    const back = { state: backState, hidden: door.hidden, ...hazardOf(door) };
    create(built.map, 'barriers', {
      ...side,
      ...(level !== undefined && { level }),
      ...hazardOf(door),
      ...(backState && { back }),
      keys: keysOf(built, door),
      from: from.id,
      to: to.id,
      oneWay,
    });
  } else addConduit(built, way);
}
