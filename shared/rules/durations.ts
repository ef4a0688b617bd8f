/** Shown in the game's own units, and summed in seconds. */
export interface Duration {
  seconds: number;
  text: string;
}

const HOUR = 3600;
const DAY = 28 * HOUR;

/** A day has 28 hours. The rest is a ruling, made only so that times can be added up. */
export const SECONDS = {
  month: 28 * DAY,
  week: 7 * DAY,
  day: DAY,
  hour: HOUR,
  minute: 60,
  action: 10,
  second: 1,
} as const;
export type TimeUnit = keyof typeof SECONDS;

export function span(amount: number, unit: TimeUnit): Duration {
  return { seconds: amount * SECONDS[unit], text: `${amount} ${unit}${amount === 1 ? '' : 's'}` };
}

const CALENDAR: readonly TimeUnit[] = ['month', 'week', 'day', 'hour', 'minute', 'second'];

/** Any length of time, such as `1 day 4 hours 10 seconds`, in units no larger than `largest`. */
export function durationOf(seconds: number, largest: TimeUnit = 'month'): Duration {
  const parts: string[] = [];
  let left = Math.round(seconds);
  for (const unit of CALENDAR.filter((unit) => SECONDS[unit] <= SECONDS[largest])) {
    const amount = Math.floor(left / SECONDS[unit]);
    if (amount > 0) parts.push(span(amount, unit).text);
    left -= amount * SECONDS[unit];
  }
  return { seconds, text: parts.join(' ') || 'no time' };
}
