import type { Roll } from '../dice/recorder';
import type { Play, PlayEvent } from '../model/log';
import { nameOf, titleOf } from '../model/map';
import { escapeText } from '../outline/write/escape';
import { joined } from '../text/wording';
import { writeBelonging } from './belongings';
import { trackOf } from './characters';
import { writeClock, writeSpan } from './clock';
import {
  isAlive,
  isInTheReal,
  keysHeldBy,
  pointsWord,
  soulcoreOf,
  type Character,
  type Effect,
  type PlayState,
} from './state';

export interface LogEntry {
  event: PlayEvent;
  /** On the clock, when it began. */
  at: number;
  /** Why it no longer applies in full. */
  setAside: string | undefined;
}

export function entriesOf({ log }: Play, { setAside }: PlayState): LogEntry[] {
  let clock = 0;
  return log.map((event, index) => {
    const at = clock;
    for (const fact of event.facts) if (fact.kind === 'time') clock += fact.seconds;
    return { event, at, setAside: setAside.get(index) };
  });
}

export function writeRoll({ field, dice, results, outcome }: Roll): string {
  const meaning = outcome && outcome !== results.join() ? `, ${outcome}` : '';
  return `${field}, ${results.join(' + ')} on ${dice}${meaning}`;
}

export function writeTimeLeft({ clock }: PlayState, { from, until, menace }: Effect): string {
  if (menace)
    return menace.due > clock ? `next wave in ${writeSpan(menace.due - clock)}` : 'next wave due';
  if (from > clock) return `begins in ${writeSpan(from - clock)}`;
  return until === undefined ? 'lasting' : `${writeSpan(until - clock)} left`;
}

export function writeWhereabouts({ map }: PlayState, who: Character): string {
  if (who.deleted) return 'deleted';
  const where = who.place ? `in ${nameOf(map, who.place)}` : 'in the real';
  if (isAlive(who)) return where;
  return `${isInTheReal(map, who) ? 'dead' : 'a husk'} ${where}`;
}

function writeCharacter(state: PlayState, who: Character): string {
  const keys = keysHeldBy(state, [who]).map((key) => nameOf(state.map, key));
  return [
    `${who.name}, ${writeWhereabouts(state, who)}: ${pointsWord(state.map, who)} ${who.soulcore} of ${soulcoreOf(who.pools)}`,
    isAlive(who) && who.steps > 0 && trackOf(who),
    who.xp > 0 && `${who.xp} XP`,
    who.belongings.length > 0 && `carries ${who.belongings.map(writeBelonging).join('; ')}`,
    keys.length > 0 && `holds ${joined(keys)}`,
    who.glitches.length > 0 && `glitches: ${joined(who.glitches.map(({ name }) => name))}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** The log and how things stand, for the GM: it tells secrets too. */
export function writeRecap(play: Play, state: PlayState): string {
  const section = (title: string, items: string[]): string[] =>
    items.length > 0
      ? ['', `## ${title}`, '', ...items.map((item) => `- ${escapeText(item)}`)]
      : [];
  const story = entriesOf(play, state).flatMap(({ event, at, setAside }) => {
    const words = escapeText(event.lines.join(' '));
    if (event.heading) return ['', `## ${words}`, ''];
    return [
      `- **${writeClock(at)}** ${words}${setAside ? ` *Set aside. ${setAside}*` : ''}`,
      ...event.rolls.map((roll) => `  - ${escapeText(writeRoll(roll))}`),
    ];
  });
  const effects = [...state.effects.values()].filter(({ name }) => name);
  const lines = [
    `# ${escapeText(titleOf(state.map))}: the story so far`,
    '',
    ...story,
    ...section(
      `The party on ${writeClock(state.clock).toLowerCase()}`,
      [...state.party.values()].map((who) => writeCharacter(state, who)),
    ),
    ...section(
      'Still in effect',
      effects.map((effect) => `${effect.name} (${writeTimeLeft(state, effect)})`),
    ),
  ];
  return `${lines.join('\n').replaceAll('\n\n\n', '\n\n').trimEnd()}\n`;
}
