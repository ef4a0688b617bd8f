/** Gives a function that tells which time, from 1, it has been given the same text. */
export function repeatCounter(): (text: string) => number {
  const counts = new Map<string, number>();
  return (text) => {
    const nth = (counts.get(text) ?? 0) + 1;
    counts.set(text, nth);
    return nth;
  };
}
