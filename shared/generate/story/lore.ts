import { sortBy } from 'es-toolkit';
import { speakerOf } from './scene-lines';
import { filled, type Slots, type Stage, type Truth } from './stage';
import { STOCK } from './stock';

// What people say. All of it is about something on the map, or is marked as false.

const { telling } = STOCK;

/** How many of the truths ahead a speaker's is drawn from. */
const NEAREST = 3;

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
export function addHearsay(stage: Stage, ofKeys: readonly Truth[], glimmerAt: string): void {
  const { rumours, glimmer } = stage.plot;
  const hear = (lines: readonly string[], clause: string): void =>
    stage.say('town', 'hearsay', stage.dealLine(lines), { clause });
  for (const rumour of rumours) stage.say('town', 'hearsay', rumour);
  for (const { clause } of ofKeys) hear(telling.trueRumours, clause);
  hear(telling.falseRumours, stage.dealLine(telling.lies));
  if (glimmer) stage.say(glimmerAt, 'notes', `**Glimmer:** ${glimmer}`);
}

/** Each speaker knows of something not far ahead that the town has not heard of, or else of the ending. */
export function informSpeakers(stage: Stage, heard: readonly Truth[]): void {
  for (const station of stage.plot.cluesAt)
    addTruth(stage, station, telling.clueTruths, { place: `{${station}}` });
  const news = stage.truths.filter((truth) => !heard.includes(truth));
  const untold = new Set(sortBy(news, [({ before }) => stage.turnOf(before)]));
  const tips = stage.dice.shuffle(stage.plot.tips);
  for (let index = 1; index <= stage.countOf('talk'); index++) {
    const speaker = speakerOf(`talk ${index}`);
    const ahead = [...untold].filter(({ before }) => stage.turnOf(before) > stage.turnOf(speaker));
    const truth = ahead.length > 0 ? stage.dice.pick(ahead.slice(0, NEAREST)) : undefined;
    if (truth) untold.delete(truth);
    const clause = truth?.clause ?? tips.pop() ?? stage.dealLine(telling.lastTruths);
    stage.say(speaker, 'knows', stage.dealLine(telling.knowings), { clause });
  }
}
