import { collectionOf, KINDS } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { kickOf, type Codebreak } from '../rules/bypass';
import type { LockNumbers } from '../rules/gates';
import type { HazardNumbers } from '../rules/hazards';
import { rollAt, rollsAt, writeDifficulty } from '../rules/levels';
import { quotedList, skillName } from '../rules/wording';
import { asClause, capitalised, counted, joined } from '../text/wording';
import type { Fact } from './fact';

function codebreakFacts(map: AtlasMap, codebreak: Codebreak): Fact[] {
  const { difficulties, time, perRoll, lockout, effortAllowed, hazardOn } = codebreak;
  const main: Fact = {
    label: 'Codebreak',
    value: `${rollsAt(difficulties)}; ${time.text}`,
    reason: 'Understanding numenera: one success for each level of the lock, each a step harder.',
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
    {
      label: 'Hazard fires on',
      value: hazardOn === 'last-roll' ? 'failing the last roll' : 'any failed roll',
      reason: 'The game says both, in different places. A failed kick always fires it.',
      ruling: 'house rule',
      minor: true,
    },
    {
      label: 'Effort',
      value: effortAllowed ? 'allowed' : 'not allowed',
      reason: `No Effort on work longer than 28 hours, measured ${map.houseRules.effortLimit === 'per-roll' ? 'for each roll' : 'over the whole job'}.`,
      ruling: 'house rule',
      minor: effortAllowed,
    },
  ];
}

function kickFacts(map: AtlasMap, { kick, level, damagedKeyAssets }: LockNumbers): Fact[] {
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

export function lockFacts(map: AtlasMap, lock: LockNumbers | undefined): Fact[] {
  if (!lock) return [];
  const { level, parts, keys, soulCost, task, taskDifficulty, codebreak, damagedKeyAssets } = lock;
  const owners = [...new Set(parts.map((part) => `the ${KINDS[collectionOf(part.owner)]}`))];
  const facts: Fact[] = [
    {
      label: 'Lock',
      value: writeDifficulty(level),
      reason:
        parts.length > 1
          ? `Locks on ${joined(owners)} take one bypass: at the barrier’s own level if it has one, else at the highest.`
          : `The lock on ${joined(owners)}, whose level it takes unless it has its own.`,
      ruling: parts.length > 1 || collectionOf(lock.owner) === 'nodes' ? 'ruling' : undefined,
    },
  ];
  if (keys.length > 0) {
    facts.push({
      label: keys.length > 1 ? 'Keys' : 'Key',
      value: quotedList(map, keys, parts.some((part) => part.opening.anyKey) ? 'or' : 'and'),
      reason: 'The right key opens it in one action, with no roll.',
    });
  }
  if (damagedKeyAssets !== undefined) {
    facts.push({
      label: 'Damaged key',
      value: counted(damagedKeyAssets, 'asset'),
      reason: 'A damaged key opens nothing, but eases a bypass beyond the usual two assets.',
    });
  }
  if (soulCost !== undefined) {
    facts.push({
      label: 'Soulstealing',
      value: `${soulCost} Soulcore`,
      reason: 'Usually 3 for each level. One creature pays it all, and Armor does not help.',
    });
  }
  if (task && taskDifficulty !== undefined) {
    facts.push({
      label: 'Task',
      value: `${capitalised(skillName(task.skill))} ${rollAt(taskDifficulty)}`,
      reason: `One roll in place of codebreaking, from level ${level}. ${task.onFailure}`.trim(),
    });
  }
  if (codebreak) facts.push(...codebreakFacts(map, codebreak), ...kickFacts(map, lock));
  if (lock.guarded) {
    facts.push({
      label: 'Guarded',
      value: 'a failed bypass spawns a creature',
      reason: 'Roll a random frame creature.',
    });
  }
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

export function hazardFacts(hazard: HazardNumbers | undefined): Fact[] {
  if (!hazard) return [];
  const effect = hazard.damage === undefined ? asClause(hazard.text) : `${hazard.damage} damage`;
  const defense = `${capitalised(hazard.defense)} defense ${rollAt(hazard.level)}`;
  const triggers = hazard.triggers.map((trigger) => trigger.replace('-', ' '));
  return [
    {
      label: 'Hazard',
      value: effect ? `${effect}; ${defense}` : defense,
      reason: `A hazard has its barrier’s level. This one fires on ${joined(triggers, 'or')}.`,
    },
  ];
}
