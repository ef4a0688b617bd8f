import { rollGlitches } from '../../catalogue/make';
import type { Glitch } from '../../model/fields';
import type { GlitchNumbers } from '../../rules/places';
import { isAlive, type Character } from '../state';
import type { Turn } from '../turn';
import { defends } from './rolling';

/** With no effect given, it is rolled on the table. */
export function catchGlitch(
  turn: Turn,
  who: Character,
  severity: Glitch['severity'],
  effect = '',
): void {
  if (!isAlive(turn.now(who))) return;
  const caught = effect
    ? [{ name: effect.split(':')[0] ?? effect, text: effect }]
    : rollGlitches(turn.dice(`${who.name}: ${severity} glitch`, 100, 'glitch'), severity).map(
        ({ name, description }) => ({ name, text: description }),
      );
  turn.record({
    kind: 'glitches',
    who: who.id,
    glitches: [...turn.now(who).glitches, ...caught],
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
