import { fail } from '../../base/result';
import type { Stat } from '../../model/fields';
import { MAX_POOL, type Arms } from '../../model/play/party';
import { defenseLevel } from '../../rules/attacks';
import { eased } from '../../rules/levels';
import { capitalised } from '../../text/wording';
import { askArmor, woundCreature } from '../actions/creatures';
import { NOBODY_ABLE, POOL_CHOICES, rollFor } from '../actions/rolling';
import { membersOf, type Combatant } from '../casualties';
import { costOf, EFFORT, isAble, mostEffort, spendable } from '../characters';
import { core, ruled } from '../rulings';
import type { Character } from '../state';
import type { Action, Turn } from '../turn';
import { changeFight, creaturesAt, foesAt, noteTurn } from './rounds';
import { askTargets } from './targets';

export const WEAPONS = {
  light: core('weapon.light', 'Light weapon', 2),
  medium: core('weapon.medium', 'Medium weapon', 4),
  heavy: core('weapon.heavy', 'Heavy weapon', 6),
};

export const SPECIAL_ROLLS = {
  17: core('roll.17', 'Damage added by a 17', 1),
  18: core('roll.18', 'By an 18', 2),
  19: core('roll.19', 'By a 19', 3),
  20: core('roll.20', 'By a 20', 4),
  impaired: core('roll.impaired', 'By any of those, when impaired', 1),
};

interface Weapon {
  arms: Arms;
  damage: number;
  cost: number;
  against: Stat;
  ignoresArmor: boolean;
  isArea: boolean;
}

function askWeapon(turn: Turn, who: Character): Weapon {
  const kinds = (['light', 'medium', 'heavy'] as const).map((id) => ({
    id,
    name: `${capitalised(id)} weapon: ${ruled(turn.state, WEAPONS[id])} damage`,
  }));
  const other = { id: 'other', name: 'An ability, a cypher or an area' } as const;
  const weapon =
    turn.choose('With', [...kinds, other], who.arms?.weapon ?? 'medium')?.id ?? 'other';
  const usualPool = who.arms?.pool ?? (weapon === 'other' ? 'intellect' : 'might');
  const arms = { weapon, pool: turn.choose('Pool', POOL_CHOICES, usualPool)?.id ?? usualPool };
  if (weapon !== 'other') {
    const damage = ruled(turn.state, WEAPONS[weapon]);
    return { arms, damage, cost: 0, against: 'speed', ignoresArmor: false, isArea: false };
  }
  return {
    arms,
    against: turn.choose('Against its', POOL_CHOICES, 'speed')?.id ?? 'speed',
    damage: turn.number('Damage', ruled(turn.state, WEAPONS.medium), 0, MAX_POOL),
    cost: turn.number('Its cost', 0, 0, MAX_POOL),
    ignoresArmor: turn.flag('It ignores Armor', false),
    isArea: turn.flag('It covers an area', false),
  };
}

/** What a high roll adds. A 19 or a 20 may give an effect instead. */
function specialDamage(turn: Turn, who: Character, face: number | undefined): number {
  const roll = ([17, 18, 19, 20] as const).find((each) => each === face);
  if (!roll) return 0;
  const bonus = ruled(turn.state, who.steps > 0 ? SPECIAL_ROLLS.impaired : SPECIAL_ROLLS[roll]);
  const effect = roll >= 19 && who.steps === 0 && `a ${roll === 20 ? 'major' : 'minor'} effect`;
  const takesEffect =
    effect && turn.flag(`${capitalised(effect)} in place of +${bonus} damage`, false);
  turn.say(`A natural ${roll}: ${takesEffect ? effect : `+${bonus} damage`}.`);
  return takesEffect ? 0 : bonus;
}

function chooseTarget(turn: Turn, targets: readonly Combatant[]): Combatant[] {
  const options = targets.map((target, id) => ({
    id,
    name: `${target.name}: health ${target.left}`,
    target,
  }));
  const wounded = targets.findIndex(({ left, full }) => left < full);
  const chosen = turn.choose('Target', options, wounded);
  return chosen ? [chosen.target] : [];
}

/** A character's attack. One roll is made for each target, and Effort is paid once. */
export function attack(attacker: Character): Action {
  return {
    title: `${attacker.name} attacks`,
    run(turn) {
      const who = turn.now(attacker);
      const { place } = who;
      if (!place || !isAble(turn.state, who)) return NOBODY_ABLE;
      const foes = foesAt(turn.state, place);
      const others = creaturesAt(turn.state, place)
        .filter(({ id }) => !foes.some(({ occupant }) => occupant === id))
        .flatMap(({ id }) => membersOf(turn.state, id).filter(({ left }) => left > 0));
      if (foes.length + others.length === 0) return fail('There is nobody here to attack.');
      const { arms, damage, cost, against, ignoresArmor, isArea } = askWeapon(turn, who);
      if (costOf(turn.state, who, arms.pool, 0, cost) > spendable(turn.state, who, arms.pool))
        return fail(`${who.name} cannot pay for that.`);
      const targets = isArea
        ? askTargets(turn, place, [...foes, ...others], 'area')
        : chooseTarget(turn, [...foes, ...others]);
      if ('ok' in targets) return targets;

      const most = mostEffort(turn.state, who, arms.pool, cost);
      const alsoEffort = most > 0 ? turn.number('Effort for damage', 0, 0, most) : 0;
      const more = alsoEffort * ruled(turn.state, isArea ? EFFORT.areaDamage : EFFORT.damage);
      let paidFor: number | undefined;
      for (const target of targets) {
        const creature = turn.map.occupants[target.occupant];
        const level = eased(creature ? defenseLevel(turn.map, creature, against) : 0, paidFor ?? 0);
        const exertion = paidFor === undefined ? { alsoEffort, cost } : { noEffort: true };
        const roll = rollFor(turn, who, arms.pool, `attack on ${target.name}`, level, exertion);
        paidFor ??= roll.effort;
        turn.say(`${who.name} ${roll.success ? 'hits' : 'misses'} ${target.name}.`);
        if (!roll.success) continue;
        const dealt = damage + more + specialDamage(turn, who, roll.face);
        woundCreature(turn, target, dealt, ignoresArmor, ignoresArmor ? 0 : askArmor(turn, target));
      }

      if (arms.weapon !== who.arms?.weapon || arms.pool !== who.arms.pool)
        turn.record({ kind: 'arms', who: who.id, arms });
      const drawnIn = targets
        .filter((each) => others.includes(each))
        .map(({ occupant }) => occupant);
      if (drawnIn.length > 0)
        changeFight(turn, place, (fight) => ({ foes: [...new Set([...fight.foes, ...drawnIn])] }));
      return noteTurn(turn, place, who);
    },
  };
}
