/**
 * The list with one more entry, which may be another list. A push onto a short list reserves room for
 * sixteen more, and a graph has tens of thousands of lists that stay short.
 */
export function appended<T extends object>(list: T[] | undefined, entry: T): T[] {
  const first = list?.[0];
  if (!first) return [entry];
  if (list.length === 1) return [first, entry];
  list.push(entry);
  return list;
}
