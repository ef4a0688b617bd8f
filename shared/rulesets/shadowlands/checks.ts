import type { Check } from '../../checks/check';
import type { ElementId } from '../../model/ids';
import { framesOf, nodesInOrder } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import { quoted, quotedList } from '../../rules/wording';
import { joined } from '../../text/wording';
import { goalsOf } from '../route-among';
import { aetherToSurvive } from './aura';
import { affordableEntries, entryPrice, freshUntil } from './entry-price';
import { aetherHeld, challengeOf, incursionOf, realmOf, type Challenge } from './fields';
import { leastDamageRoute } from './least-damage';

const MOST_REALMS = 6;

function bestRoute(map: AtlasMap): ReturnType<typeof leastDamageRoute> {
  return leastDamageRoute(
    map,
    affordableEntries(map).map(({ id }) => id),
    goalsOf(map),
  );
}

function* challengesOf(
  map: AtlasMap,
): Generator<{ id: ElementId; what: string; challenge: Challenge | undefined }> {
  for (const thing of [...Object.values(map.barriers), ...Object.values(map.occupants)]) {
    yield { id: thing.id, what: quoted(map, thing.id), challenge: challengeOf(thing) };
  }
  for (const { id, qualities } of [...Object.values(map.nodes), ...Object.values(map.frames)]) {
    for (const quality of qualities)
      yield { id, what: `a quality of ${quoted(map, id)}`, challenge: challengeOf(quality) };
  }
}

export const CHECKS: readonly Check[] = [
  {
    id: 'shadowlands-no-goal',
    severity: 'warning',
    title: 'No mythic goal',
    *find(map) {
      if (goalsOf(map).length === 0)
        yield {
          message: 'No frame is marked as the goal, so nobody can recover their vajra.',
          subjects: [],
        };
    },
  },
  {
    id: 'shadowlands-goal-unaffordable',
    severity: 'warning',
    title: 'Goal out of the party’s means',
    *find(map) {
      const goals = goalsOf(map);
      if (goals.length > 0 && !bestRoute(map))
        yield {
          message: `No entry that the party can pay for leads to ${quotedList(map, goals, 'or')}.`,
          subjects: goals,
        };
    },
  },
  {
    id: 'shadowlands-realm-barred',
    severity: 'warning',
    title: 'Realm with no entry',
    *find(map) {
      for (const { id } of nodesInOrder(map)) {
        const frames = framesOf(map, id);
        if (frames.length === 0 || frames.some((frame) => entryPrice(map, frame).vajra)) continue;
        yield {
          message: `Nobody holds the Realm key of ${quoted(map, id)}, and none of its counterparts was visited within the lunar month.`,
          subjects: [id],
        };
      }
    },
  },
  {
    id: 'shadowlands-visit-expiring',
    severity: 'warning',
    title: 'Visit about to expire',
    *find(map) {
      const incursion = incursionOf(map);
      for (const frame of Object.values(map.frames)) {
        const until = freshUntil(frame, incursion, incursion.date);
        if (
          !until ||
          incursion.nextGame <= until ||
          entryPrice(map, frame, incursion.nextGame).vajra === 1
        )
          continue;
        yield {
          message: `The visit to the counterpart of ${quoted(map, frame.id)} is fresh until ${until}, and the next game is on ${incursion.nextGame}.`,
          subjects: [frame.id],
        };
      }
    },
  },
  {
    id: 'shadowlands-shattering',
    severity: 'warning',
    title: 'Aura shatters on the way',
    *find(map) {
      const { party, aetherPerPoint } = incursionOf(map);
      const best = party.length > 0 && bestRoute(map);
      if (!best) return;
      const needed = aetherToSurvive(best.damage, aetherPerPoint);
      const doomed = party
        .filter((player) => aetherHeld(player) < needed)
        .map(({ name }) => name || 'an unnamed player');
      if (doomed.length === 0) return;
      yield {
        message: `The gentlest route to the goal deals ${best.damage} Aura damage, which shatters ${joined(doomed)}. Surviving it takes ${needed} Aether.`,
        subjects: best.route.frames.slice(-1),
      };
    },
  },
  {
    id: 'shadowlands-challenge-incomplete',
    severity: 'warning',
    title: 'Incomplete challenge',
    *find(map) {
      for (const { id, what, challenge } of challengesOf(map)) {
        const lacking = challenge
          ? [
              challenge.difficulty === undefined && 'a Difficulty',
              !challenge.actionType && 'an action type',
            ].filter((part) => part !== false)
          : [];
        if (lacking.length > 0)
          yield { message: `The challenge of ${what} lacks ${joined(lacking)}.`, subjects: [id] };
      }
    },
  },
  {
    id: 'shadowlands-realm-count',
    severity: 'note',
    title: 'Unusual Realms',
    *find(map) {
      const rings = nodesInOrder(map).flatMap((node) => (realmOf(node).ring ? [node.id] : []));
      if (rings.length > 1)
        yield {
          message: `${quotedList(map, rings)} are each marked as the Ring. The game has one.`,
          subjects: rings,
        };
      const realms = new Set(
        nodesInOrder(map).flatMap((node) =>
          realmOf(node).ring ? [] : [realmOf(node).realm.toLowerCase()],
        ),
      );
      if (realms.size > MOST_REALMS)
        yield {
          message: `The map has ${realms.size} Realms. The game has ${MOST_REALMS}.`,
          subjects: [],
        };
    },
  },
];
