import { rollGlitches } from '../../catalogue/make';
import type { Glitch, Stat } from '../../model/fields';
import type { Hazard } from '../../model/locks';
import type { Trigger } from '../../rules/hazards';
import type { GlitchNumbers } from '../../rules/places';
import { asClause, capitalised, joined } from '../../text/wording';
import type { Threshold } from '../exits';
import { armorOf, pointsWord, type Character } from '../state';
import type { Turn } from '../turn';

export function namesOf(characters: readonly Character[]): string {
  return joined(characters.map(({ name }) => name));
}

function current(turn: Turn, character: Character): Character {
  return turn.state.party.get(character.id) ?? character;
}

export function changeSoulcore(turn: Turn, who: Character, by: number, how: string): void {
  turn.record({ kind: 'soulcore', who: who.id, by });
  const { soulcore } = current(turn, who);
  turn.say(
    `${who.name} ${how}: ${pointsWord(turn.map, who)} ${soulcore}${soulcore === 0 ? ', and dies' : ''}.`,
  );
}

export function hurt(turn: Turn, who: Character, damage: number, ignoresArmor = false): void {
  const armor = ignoresArmor ? 0 : Math.min(damage, armorOf(turn.state, who));
  const how = `takes ${damage - armor} damage${armor > 0 ? ` after ${armor} Armor` : ''}`;
  changeSoulcore(turn, who, armor - damage, how);
}

export function defends(
  turn: Turn,
  who: Character,
  stat: Stat,
  level: number,
  against: string,
): boolean {
  return turn.check(`${who.name}: ${capitalised(stat)} defense against ${against}`, level).success;
}

/** With no effect given, it is rolled on the table. */
export function catchGlitch(
  turn: Turn,
  who: Character,
  severity: Glitch['severity'],
  effect = '',
): void {
  const caught = effect
    ? [{ name: effect.split(':')[0] ?? effect, text: effect }]
    : rollGlitches(turn.dice(`${who.name}: ${severity} glitch`, 100, 'glitch'), severity).map(
        ({ name, description }) => ({ name, text: description }),
      );
  turn.record({
    kind: 'glitches',
    who: who.id,
    glitches: [...current(turn, who).glitches, ...caught],
  });
  for (const { name, text } of caught) {
    turn.say(`${who.name} catches a ${severity} glitch. ${effect || `${name}: ${text}`}`);
  }
}

export function riskGlitch(
  turn: Turn,
  victims: readonly Character[],
  { defense, difficulty, severity }: GlitchNumbers,
  source: string,
): void {
  for (const who of victims) {
    if (!defends(turn, who, defense, difficulty, source)) catchGlitch(turn, who, severity);
  }
}

function glitchNamedIn({ text }: Pick<Hazard, 'text'>): Glitch['severity'] | undefined {
  if (/major glitch/i.test(text)) return 'major';
  return /glitch/i.test(text) ? 'minor' : undefined;
}

const FIRES = 'A hazard fires';

/** Fires the hazard, if this is one of its triggers, or with none, in any case. Gives those whom it sent elsewhere. */
export function fireHazard(
  turn: Turn,
  { hazard, name }: Threshold,
  operators: readonly Character[],
  trigger?: Trigger,
): Character[] {
  if (!hazard || (trigger && !hazard.triggers.includes(trigger))) return [];
  turn.say(`${FIRES}${hazard.text ? ` (${asClause(hazard.text)})` : ''}.`);
  const waiting = [...turn.state.party.values()].filter(
    ({ place }) => place && place === operators[0]?.place,
  );
  const victims = waiting.filter(({ id, name }) => {
    if (hazard.targets === 'everyone' || operators.some((operator) => operator.id === id))
      return true;
    return hazard.targets === 'some' && turn.flag(`The hazard catches ${name} too`, false);
  });
  const struck = victims.filter((who) => {
    // A roll is known by its label, so a second hazard on one walk needs a label of its own.
    const isFirst = turn.event.lines.filter((line) => line.startsWith(FIRES)).length === 1;
    const against = isFirst ? 'the hazard' : `the hazard of ${name}`;
    if (defends(turn, who, hazard.defense, hazard.level, against)) {
      turn.say(`${who.name} avoids it.`);
      return false;
    }
    const severity = glitchNamedIn(hazard);
    if (hazard.damage) hurt(turn, who, hazard.damage);
    if (severity) catchGlitch(turn, who, severity);
    if (!hazard.damage && !severity && !hazard.redirect) turn.say(`${who.name} suffers it.`);
    return true;
  });
  if (!hazard.redirect || struck.length === 0) return [];
  turn.record({ kind: 'move', who: struck.map(({ id }) => id), to: hazard.redirect });
  turn.say(`It sends ${namesOf(struck)} to ${turn.name(hazard.redirect)}.`);
  return struck;
}
