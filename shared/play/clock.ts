import { durationOf, SECONDS } from '../rules/durations';

/** `Day 2, 27:05:30`. Play begins at the start of day 1, and a day has 28 hours. */
export function writeClock(seconds: number): string {
  const today = seconds % SECONDS.day;
  const parts = [today / SECONDS.hour, (today % SECONDS.hour) / SECONDS.minute, today % 60];
  const time = parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
  return `Day ${Math.floor(seconds / SECONDS.day) + 1}, ${time}`;
}

/** Short enough for a table: seconds are left out of anything above ten minutes. */
export function writeSpan(seconds: number): string {
  const rounded = seconds > 10 * SECONDS.minute ? Math.ceil(seconds / 60) * 60 : seconds;
  return durationOf(rounded, rounded < 2 * SECONDS.day ? 'hour' : 'day').text;
}
