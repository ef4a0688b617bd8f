import { isIdOf, type ElementId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { frameLevel } from '../rules/levels';
import { qualitiesOf } from '../rules/places';
import type { Passage } from './graph';
import type { Stride } from './proof/walk';

/** Damage taken just by going somewhere. */
export interface Toll {
  at: ElementId;
  cause: 'soulstealing' | 'hazard' | 'conduit' | 'quality';
  /** For a quality, that of one round. */
  damage: number;
}

function tollsAlong(map: AtlasMap, { from, to, via, way }: Passage): Toll[] {
  const tolls: Toll[] = [];
  const fired = way.hazard;
  if (fired?.damage && fired.triggers.includes('passing')) {
    tolls.push({ at: via, cause: 'hazard', damage: fired.damage });
  }
  if (from.frame && isIdOf('conduits', via) && map.conduits[via]?.damage === 'hurting') {
    tolls.push({ at: via, cause: 'conduit', damage: frameLevel(map, from.frame.id) });
  }
  if (!to.frame) return tolls;
  for (const { damage, intermittent, unlessKey, condition } of qualitiesOf(map, to.frame)) {
    if (damage && !intermittent && !unlessKey && !condition) {
      tolls.push({ at: to.frame.id, cause: 'quality', damage });
    }
  }
  return tolls;
}

export function tollsOf(map: AtlasMap, { move, opened }: Stride): Toll[] {
  const stolen = opened.flatMap(({ gate, soulcore }): Toll[] =>
    soulcore > 0 ? [{ at: gate.owner, cause: 'soulstealing', damage: soulcore }] : [],
  );
  return [...stolen, ...move.passages.flatMap((passage) => tollsAlong(map, passage))];
}

export function totalDamage(tolls: readonly Toll[]): number {
  return tolls.reduce((sum, toll) => sum + toll.damage, 0);
}
