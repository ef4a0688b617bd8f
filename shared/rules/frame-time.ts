import { isIdOf, type PlaceId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { SECONDS, type TimeUnit } from './durations';
import { qualitiesOf } from './places';

const SPAN = String.raw`(an?|one|each|every|\d{1,6}) (second|round|minute|hour|day|week|month)s?`;
const BETWEEN = String.raw`[^.;\d]{1,30}?`;
const INSIDE = String.raw`${SPAN} (?:inside|here|within)`;
const OUTSIDE = String.raw`${SPAN} (?:outside|elsewhere)`;
const INSIDE_FIRST = new RegExp(String.raw`\b${INSIDE}${BETWEEN}\b${OUTSIDE}`, 'i');
const OUTSIDE_FIRST = new RegExp(String.raw`\b${OUTSIDE}${BETWEEN}\b${INSIDE}`, 'i');
const TIMES = /\btime\b[^.;\d]{1,30}(\d{1,6}) times (slower|faster|as slow|as fast)/i;
const FACTOR = /\b(?:time|clock)\b[^.;\d]{0,30}\bfactor (?:of )?(\d{1,6})\b/i;

function secondsIn(amount = '', unit = ''): number {
  const name = unit.toLowerCase();
  // The pattern allows only these.
  return (Number(amount) || 1) * SECONDS[(name === 'round' ? 'action' : name) as TimeUnit];
}

/** The time outside for each second inside, as a quality's words state it. */
export function timeFactorIn(words: string): number | undefined {
  const text = words.replace(/(?<=\d),(?=\d{3})/g, '');
  const [insideFirst, times] = [INSIDE_FIRST.exec(text), TIMES.exec(text)];
  const spans = insideFirst ?? OUTSIDE_FIRST.exec(text);
  if (spans) {
    const ratio = secondsIn(spans[3], spans[4]) / secondsIn(spans[1], spans[2]);
    return insideFirst ? ratio : 1 / ratio;
  }
  const factor = Number((times ?? FACTOR.exec(text))?.[1]);
  if (!factor) return undefined;
  return /fast/i.test(times?.[2] ?? '') ? 1 / factor : factor;
}

/** Above 1 in a slow frame, and below it in a fast one. */
export function timeFactorAt(map: AtlasMap, place: PlaceId | undefined): number {
  const frame = place && isIdOf('frames', place) && map.frames[place];
  const qualities = frame ? qualitiesOf(map, frame) : [];
  return qualities.reduce((factor, { text }) => factor * (timeFactorIn(text) ?? 1), 1);
}
