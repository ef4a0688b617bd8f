import { filled, type Slots, type Stage, type Truth } from './stage';
import { STOCK } from './stock';

// What people say. All of it is about something on the map, or is marked as false.

const { telling } = STOCK;

/** Notes something true, for a speaker to know who is met before the frame of the role `before`. */
export function addTruth(stage: Stage, before: string, clauses: string[], slots: Slots): Truth {
  const truth = { before, clause: filled(stage.dealLine(clauses), slots) };
  stage.truths.push(truth);
  return truth;
}

export function addKeyTruth(stage: Stage, key: string, holder: string, lock: string): Truth {
  const isCarried = stage.whereabouts(holder).carrier !== undefined;
  const slots = { key: `{${key}}`, holder: `{${holder}}`, place: `{${lock}}` };
  const clauses = isCarried ? telling.carriedTruths : telling.keyTruths;
  return addTruth(stage, isCarried ? lock : holder, clauses, slots);
}

/** The town has heard where the keys are that the party needs, and has heard some nonsense. */
export function addHearsay(stage: Stage, ofKeys: readonly Truth[]): void {
  const { rumours, glimmer } = stage.plot;
  const hear = (lines: readonly string[], clause: string): void =>
    stage.say('town', 'hearsay', stage.dealLine(lines), { clause });
  for (const rumour of rumours) stage.say('town', 'hearsay', rumour);
  for (const { clause } of ofKeys) hear(telling.trueRumours, clause);
  hear(telling.falseRumours, stage.dealLine(telling.lies));
  if (glimmer) stage.say('entry', 'notes', `**Glimmer:** ${glimmer}`);
}

/** Each speaker knows of something ahead that the town has not heard of, or else of the opponent. */
export function informSpeakers(stage: Stage, heard: readonly Truth[]): void {
  for (const station of stage.plot.cluesAt)
    addTruth(stage, station, telling.clueTruths, { place: `{${station}}` });
  const untold = new Set(stage.truths.filter((truth) => !heard.includes(truth)));
  for (let index = 1; index <= stage.countOf('speaker'); index++) {
    const speaker = `speaker ${index}`;
    const ahead = [...untold].filter(({ before }) => stage.turnOf(before) > stage.turnOf(speaker));
    const truth = ahead.length > 0 ? stage.dice.pick(ahead) : undefined;
    if (truth) untold.delete(truth);
    const clause = truth?.clause ?? stage.dealLine(telling.lastTruths);
    stage.say(speaker, 'knows', stage.dealLine(telling.knowings), { clause });
  }
}
