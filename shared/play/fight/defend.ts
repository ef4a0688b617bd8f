import { fail } from '../../base/result';
import type { PlaceId } from '../../model/ids';
import type { Member } from '../../model/play/fight';
import { attacksOf } from '../../rules/attacks';
import type { Attack, Blow } from '../../rules/attack-text';
import { asClause, capitalised } from '../../text/wording';
import { GONE } from '../actions/creatures';
import { hurt, moveOnTrack } from '../actions/harm';
import { rollFor } from '../actions/rolling';
import { combatant } from '../casualties';
import { namesOf } from '../characters';
import { core, ruled } from '../rulings';
import { isAlive, marksOn, type Character } from '../state';
import type { Action, Turn } from '../turn';
import { isAdrift, isHolding } from '../ventures/layer-state';
import { fightersAt, noteTurn } from './rounds';
import { askTargets } from './targets';

export const FUMBLED_DEFENSE = core('roll.1', 'Damage added by a 1 on a defense', 2);

const MOST_DAMAGE = 1_000_000;

function beginWound(turn: Turn, who: Character, { damage, ignoresArmor }: Blow, by: string): void {
  const name = `${damage} damage a round to ${who.name} from ${by}`;
  if (!marksOn(turn.state, who, 'wound').some((wound) => wound.name === name))
    turn.begin({ name, mark: 'wound', who: who.id, damage, ignoresArmor });
  turn.say(`${who.name} will take ${damage} damage each round.`);
}

/** Says whether it landed. */
function land(turn: Turn, who: Character, blow: Blow, by: string): boolean {
  const { defense, level, damageIfPassed, ignoresArmor, steps, eachRound, effect } = blow;
  const pool = defense === 'intellect' ? defense : undefined;
  const roll =
    defense && !isAdrift(turn.state, who)
      ? rollFor(turn, who, defense, `${capitalised(defense)} defense against ${by}`, level, {
          assets: Number(isHolding(turn.state, who)),
        })
      : undefined;
  if (roll?.success) {
    turn.say(`${who.name} ${defense === 'speed' ? 'dodges' : 'resists'}.`);
    if (damageIfPassed > 0) hurt(turn, who, damageIfPassed, ignoresArmor, pool);
    return false;
  }
  const fumble = ruled(turn.state, FUMBLED_DEFENSE);
  const isFumbled =
    roll?.face === 1 &&
    blow.damage > 0 &&
    !eachRound &&
    turn.flag(`The intrusion is +${fumble} damage`, true);
  if (eachRound && blow.damage > 0) beginWound(turn, who, blow, by);
  else if (blow.damage > 0)
    hurt(turn, who, blow.damage + (isFumbled ? fumble : 0), ignoresArmor, pool);
  if (steps > 0) moveOnTrack(turn, who, steps);
  if (blow.damage + steps === 0)
    turn.say(effect ? `${who.name} suffers it: ${asClause(effect)}.` : `${who.name} is hit.`);
  else if (effect && isAlive(turn.now(who))) turn.say(effect);
  return true;
}

/** The GM may change the damage, as for a creature whose blow grows or is split. */
function askBlows(turn: Turn, { blows: [first, ...rest] }: Attack): Blow[] {
  if (!first) return [];
  return [{ ...first, damage: turn.number('Damage', first.damage, 0, MOST_DAMAGE) }, ...rest];
}

/** A creature's attack, for which the players roll. */
export function foeAttacks(place: PlaceId, one: Member & { name: string }): Action {
  return {
    title: `${one.name} attacks`,
    run(turn) {
      const creature = turn.map.occupants[one.occupant];
      const { name, left } = combatant(turn.state, one);
      if (!creature) return GONE;
      if (left === 0) return fail(`${name} is defeated.`);
      const attacks = attacksOf(turn.map, creature).map((each, id) => ({ ...each, id }));
      const chosen = turn.choose('Attack', attacks);
      const present = fightersAt(turn.state, place);
      if (!chosen || present.length === 0) return fail('There is nobody here for it to attack.');
      const victims =
        chosen.targets === 'one'
          ? [turn.choose('Target', present) ?? []].flat()
          : askTargets(turn, place, present, chosen.targets);
      if ('ok' in victims) return victims;
      const blows = askBlows(turn, chosen);
      turn.say(`${name} attacks ${namesOf(victims)}${chosen.text ? ` (${chosen.name})` : ''}.`);
      for (const who of victims)
        blows.every((blow) => isAlive(turn.now(who)) && land(turn, who, blow, name));
      return noteTurn(turn, place, one);
    },
  };
}
