import { groupBy } from '../../base/group-by';
import type { Check } from '../../checks/check';
import type { AtlasMap } from '../../model/map';
import { quotedList } from '../../rules/wording';
import { goalsOf, routeAmong, writeRoute } from '../route-among';
import { setUpOf, guardFaults, guardsOf, spriteNamed, type Guard } from './fields';
import { runnerFaults } from './runners';
import { guardsMet, waysIn } from './sneaking';
import { extraDcFault, statsOfSprite } from './sprites';

function runnerCheck(
  id: string,
  title: string,
  field: keyof ReturnType<typeof runnerFaults>,
): Check {
  return {
    id,
    severity: 'warning',
    title,
    *find(map) {
      for (const runner of setUpOf(map).runners) {
        const fault = runnerFaults(runner)[field];
        if (fault) yield { message: `The runner “${runner.name}”: ${fault}`, subjects: [] };
      }
    },
  };
}

function guardCheck(
  id: string,
  severity: Check['severity'],
  title: string,
  faultOf: (map: AtlasMap, guard: Guard) => string | undefined,
): Check {
  return {
    id,
    severity,
    title,
    *find(map) {
      // One faulty sprite is one problem, however many places it guards.
      const posts = [...Object.values(map.frames), ...Object.values(map.barriers)];
      const byFault = groupBy(posts, (post) => [
        ...new Set(guardsOf(post).flatMap((guard) => faultOf(map, guard) ?? [])),
      ]);
      for (const [fault, guarded] of byFault) {
        const subjects = guarded.map((post) => post.id);
        yield { message: `On guard at ${quotedList(map, subjects)}: ${fault}`, subjects };
      }
    },
  };
}

export const CHECKS: readonly Check[] = [
  runnerCheck('other-plane-over-budget', 'Runner over budget', 'budget'),
  runnerCheck('other-plane-level-not-allowed', 'Level beyond the skill', 'skill'),
  runnerCheck('other-plane-level-assigned-twice', 'Level assigned twice', 'ocv'),
  {
    id: 'other-plane-extra-dc',
    severity: 'warning',
    title: 'Further DC without the first',
    *find(map) {
      for (const sprite of setUpOf(map).sprites) {
        const fault = extraDcFault(sprite);
        if (fault) yield { message: `The sprite “${sprite.name}”: ${fault}`, subjects: [] };
      }
    },
  },
  guardCheck(
    'other-plane-unknown-sprite',
    'warning',
    'Guard with no sprite',
    (map, guard) => guardFaults(map, guard).sprite,
  ),
  guardCheck(
    'other-plane-beyond-pool',
    'warning',
    'Sprite beyond its maker',
    (map, guard) => guardFaults(map, guard).maker,
  ),
  guardCheck('other-plane-harmless-guard', 'note', 'Guard that cannot attack', (map, guard) => {
    const sprite = spriteNamed(map, guard.sprite);
    return sprite && statsOfSprite(sprite).dc === 0
      ? `“${sprite.name}” has DC 0, so it can only watch.`
      : undefined;
  }),
  {
    id: 'other-plane-unguarded-route',
    severity: 'warning',
    title: 'Unguarded prize',
    *find(map) {
      const route = routeAmong(map, waysIn(map), goalsOf(map), (passage) => [
        guardsMet(map, passage).length,
        passage.actions,
      ]);
      if (!route || route.passages.some((passage) => guardsMet(map, passage).length > 0)) return;
      yield {
        message: `A route to the prize passes no active guard: ${writeRoute(map, route)}.`,
        subjects: route.frames.slice(-1),
      };
    },
  },
];
