import { collectionOf, type PlaceId } from '../model/ids';
import type { Lock, Opening } from '../model/locks';
import { nameOf, type AtlasMap } from '../model/map';
import { kindWord } from '../model/real-world';
import { kickOf, type Codebreak } from '../rules/bypass';
import { keysAskedBy, type LockNumbers } from '../rules/gates';
import { rollAt, rollsAt, writeDifficulty } from '../rules/levels';
import { skillName } from '../rules/wording';
import { capitalised, counted, joined } from '../text/wording';
import { whereToFind } from './content-facts';
import type { Fact } from './fact';
import { listed, stated } from './stating';

type LockFact = Omit<Fact, 'topic'>;

function codebreakFacts(map: AtlasMap, codebreak: Codebreak, hasHazard: boolean): LockFact[] {
  const { difficulties, time, perRoll, lockout, effortAllowed, hazardOn } = codebreak;
  const main: LockFact = {
    label: 'Codebreak',
    value: `${rollsAt(difficulties)}; ${time.text}`,
    reason: 'Understanding numenera: one success for each level of the lock, each a step harder.',
    boxes: difficulties.map(() => ''),
  };
  const hazardRule: LockFact = {
    label: 'Codebreaking fires the hazard',
    value: hazardOn === 'last-roll' ? 'if the last roll fails' : 'if any roll fails',
    reason: 'The game says both, in different places. A failed kick always fires it.',
    ruling: 'house rule',
    minor: true,
  };
  if (difficulties.length === 0) return [main];
  return [
    main,
    {
      label: 'Each roll',
      value: perRoll.text,
      reason:
        'The whole time, shared evenly. A failure wastes one share; two in a row bring an intrusion.',
      minor: true,
    },
    {
      label: 'Last roll fails',
      value: `locked out ${lockout.text}`,
      reason: 'Half the codebreaking time. Earlier successes are kept.',
      ruling: 'ruling',
      minor: true,
    },
    ...(hasHazard ? [hazardRule] : []),
    {
      label: 'Effort',
      value: effortAllowed ? 'allowed' : 'not allowed',
      reason: `No Effort on work longer than 28 hours, measured ${map.houseRules.effortLimit === 'per-roll' ? 'for each roll' : 'over the whole job'}.`,
      ruling: 'house rule',
      minor: effortAllowed,
      routine: effortAllowed,
    },
  ];
}

function kickFacts(map: AtlasMap, { kick, level, damagedKeyAssets }: LockNumbers): LockFact[] {
  if (level === 0) return [];
  if (!kick) {
    const forced = damagedKeyAssets !== undefined && kickOf(level, map.houseRules, true);
    return [
      {
        label: 'Kick',
        value: forced ? `only with the damaged key, ${rollAt(forced.difficulty)}` : 'impossible',
        reason: `Level ${level} + 2 is above 10, and that is tested before any easing.`,
        ruling: 'ruling',
      },
    ];
  }
  const retry = kick.retry === undefined ? 'no kick' : writeDifficulty(kick.retry);
  return [
    {
      label: 'Kick',
      value: writeDifficulty(kick.difficulty),
      reason: `One understanding numenera roll at level ${level} + 2. Anyone may try.`,
    },
    {
      label: 'Kick time',
      value: kick.time.text,
      reason: `${map.houseRules.kickRows} rows of the time table quicker than codebreaking, and at least an action.`,
      ruling: 'house rule',
    },
    {
      label: 'Kick fails',
      value: `locked out ${kick.lockout.text}, then ${retry} for as long`,
      reason:
        'The hazard fires. A lockout and two steps of hindrance follow, each for the codebreaking time; the hindrance counts toward the limit of 10.',
      ruling: 'ruling',
    },
  ];
}

/** `Red, and Blue or Green` */
function writeKeys(map: AtlasMap, lock: LockNumbers): string {
  const lists = keysAskedBy(lock);
  const choices = lists.map((keys) =>
    joined(
      keys.map((id) => nameOf(map, id)),
      'or',
    ),
  );
  return lists.some((keys) => keys.length > 1) ? choices.join(', and ') : joined(choices);
}

function numberFacts(
  map: AtlasMap,
  lock: LockNumbers,
  { here, hasHazard = false }: LockSite,
): LockFact[] {
  const { level, parts, keys, soulCost, task, taskDifficulty, codebreak, damagedKeyAssets } = lock;
  const owners = [...new Set(parts.map((part) => `the ${kindWord(map, part.owner)}`))];
  // The task of a door in the real world tells its level.
  const facts: LockFact[] =
    lock.real && taskDifficulty === level
      ? []
      : [
          {
            label: 'Lock',
            value: writeDifficulty(level),
            reason:
              parts.length > 1
                ? `Locks on ${joined(owners)} take one bypass: at the ${lock.real ? 'way' : 'barrier'}’s own level if it has one, else at the highest.`
                : `The lock on ${joined(owners)}, whose level it takes unless it has its own.`,
            ruling: parts.length > 1 || collectionOf(lock.owner) === 'nodes' ? 'ruling' : undefined,
          },
        ];
  if (keys.length > 0) {
    facts.push({
      label: keys.length > 1 ? 'Keys' : 'Key',
      value: writeKeys(map, lock),
      reason: 'The right key opens it in one action, with no roll.',
    });
    const places = keys
      .flatMap((id) => map.keys[id] ?? [])
      .map((key) => [
        keys.length > 1 ? `${nameOf(map, key.id)} ` : '',
        ...whereToFind(map, key, here),
      ]);
    facts.push(...stated('lock', 'Found', listed(places, '; '), { minor: true }));
  } else if (soulCost === undefined) facts.push({ label: 'Key', value: 'none', minor: true });
  if (damagedKeyAssets !== undefined) {
    facts.push({
      label: 'Damaged key',
      value: counted(damagedKeyAssets, 'asset'),
      reason: 'A damaged key opens nothing, but eases a bypass beyond the usual two assets.',
    });
  }
  if (soulCost !== undefined) {
    const keyWillDo = parts.some(
      ({ opening }) => opening.soulstealing && opening.anyKey && opening.keys.length > 0,
    );
    facts.push({
      label: 'Soulstealing',
      value: `${soulCost} Soulcore${keyWillDo ? ', or the key' : ''}`,
      reason: 'Usually 3 for each level. One creature pays it all, and Armor does not help.',
    });
  }
  if (taskDifficulty !== undefined) {
    facts.push({
      label: 'Task',
      value: task
        ? `${capitalised(skillName(task.skill))} ${rollAt(taskDifficulty)}`
        : `${rollAt(taskDifficulty)} to pick or force`,
      reason: lock.real
        ? `A lock in the real world is one ordinary task, from level ${level}.`
        : `One roll in place of codebreaking, from level ${level}.`,
    });
  }
  if (codebreak) facts.push(...codebreakFacts(map, codebreak, hasHazard), ...kickFacts(map, lock));
  if (lock.guarded) {
    facts.push({
      label: 'Guarded',
      value: 'a failed bypass spawns a creature',
      reason: 'Roll a random frame creature.',
    });
  }
  if (lock.clue === undefined) return facts;
  facts.push({
    label: 'Key clue',
    value: rollAt(lock.clue),
    reason:
      'Understanding numenera at the lock’s level, eased by two steps unless it says otherwise.',
    ruling: 'ruling',
    minor: true,
  });
  return facts;
}

const INTRUDERS: Record<Lock['intruders'], string> = {
  nothing: '',
  attacked: 'are attacked',
  expelled: 'are expelled',
};

/** What the GM wrote on a lock, or on a barrier that could be one. */
function writtenFacts({
  admits,
  task,
  timer = '',
  intruders = 'nothing',
}: Opening & Partial<Lock>): Fact[] {
  return [
    ...stated('lock', 'Admits', admits),
    ...stated('lock', 'Task fails', task?.onFailure),
    ...stated('lock', 'A timer opens it', timer),
    ...stated('lock', 'Those who teleport in', INTRUDERS[intruders]),
  ];
}

export interface LockSite {
  /** Where it is spoken of from. */
  here?: PlaceId | undefined;
  /** The element's own lock, which may be only a part of the one that is met, or no part. */
  own?: Opening | undefined;
  hasHazard?: boolean;
}

export function lockFacts(
  map: AtlasMap,
  lock: LockNumbers | undefined,
  site: LockSite = {},
): Fact[] {
  const openings = new Set([site.own, ...(lock?.parts ?? []).map(({ opening }) => opening)]);
  return [
    ...(lock ? numberFacts(map, lock, site) : []).map((fact): Fact => ({ ...fact, topic: 'lock' })),
    ...[...openings].flatMap((opening) => (opening ? writtenFacts(opening) : [])),
  ];
}

const STOPS: Record<Lock['stops'], string> = {
  both: 'locked',
  arrival: 'locked against entry',
  departure: 'locked against leaving',
};

export function lockMarks(lock: Lock | undefined): Fact[] {
  return stated('mark', '', lock && STOPS[lock.stops]);
}
