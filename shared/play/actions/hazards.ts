import type { Glitch } from '../../model/fields';
import type { Hazard } from '../../model/locks';
import type { Trigger } from '../../rules/hazards';
import { asClause } from '../../text/wording';
import { namesOf } from '../characters';
import type { Threshold } from '../exits';
import { isAlive, theLiving, type Character } from '../state';
import type { Turn } from '../turn';
import { catchGlitch } from './glitches';
import { hurt } from './harm';
import { defends, POOL_CHOICES } from './rolling';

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
  const waiting = theLiving(turn.state).filter(
    ({ place }) => place && place === operators[0]?.place,
  );
  const victims = waiting.filter(({ id, name }) => {
    if (hazard.targets === 'everyone' || operators.some((operator) => operator.id === id))
      return true;
    return hazard.targets === 'some' && turn.flag(`The hazard catches ${name} too`, false);
  });
  // The book names no defense for any hazard.
  const label = 'Defense against it (the GM’s choice)';
  const defense = turn.choose(label, POOL_CHOICES, hazard.defense)?.id ?? hazard.defense;
  const struck = victims.filter((who) => {
    const isFirst = turn.event.lines.filter((line) => line.startsWith(FIRES)).length === 1;
    const against = isFirst ? 'the hazard' : `the hazard of ${name}`;
    if (defends(turn, who, defense, hazard.level, against)) {
      turn.say(`${who.name} avoids it.`);
      return false;
    }
    const severity = glitchNamedIn(hazard);
    if (hazard.damage) hurt(turn, who, hazard.damage);
    if (severity) catchGlitch(turn, who, severity);
    if (!hazard.damage && !severity && !hazard.redirect) turn.say(`${who.name} suffers it.`);
    return true;
  });
  const sent = struck.filter((who) => isAlive(turn.now(who)));
  if (!hazard.redirect || sent.length === 0) return [];
  turn.record({ kind: 'move', who: sent.map(({ id }) => id), to: hazard.redirect });
  turn.say(`It sends ${namesOf(sent)} to ${turn.name(hazard.redirect)}.`);
  return sent;
}
