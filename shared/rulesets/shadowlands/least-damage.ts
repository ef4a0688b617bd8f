import type { Passage } from '../../analysis/graph';
import type { Route } from '../../analysis/routes';
import { isIdOf, type FrameId } from '../../model/ids';
import { occupantsIn } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import { qualitiesOf } from '../../rules/places';
import { routeAmong } from '../route-among';
import { challengeOf } from './fields';

/** What crossing the barrier and standing in the frame beyond it would cost, if every challenge bit. */
function damageOf(map: AtlasMap, { via, to: { frame } }: Passage): number {
  const barrier = isIdOf('barriers', via) ? map.barriers[via] : undefined;

  const inside = frame ? [...qualitiesOf(map, frame), ...occupantsIn(map, frame.id)] : [];
  return [...(barrier ? [barrier] : []), ...inside].reduce(
    (sum, thing) => sum + (challengeOf(thing)?.auraDamage ?? 0),
    0,
  );
}

export function leastDamageRoute(
  map: AtlasMap,
  starts: readonly FrameId[],
  goals: readonly FrameId[],
): { route: Route; damage: number } | undefined {
  const route = routeAmong(map, starts, goals, (passage) => [
    damageOf(map, passage),
    passage.actions,
  ]);
  return (
    route && {
      route,
      damage: route.passages.reduce((sum, passage) => sum + damageOf(map, passage), 0),
    }
  );
}
