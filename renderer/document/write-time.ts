const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function writeTime(time: number): string {
  return format.format(time);
}
