/** A label in which an ampersand is only that. */
export function escaped(label: string): string {
  return label.replaceAll('&', '&&');
}

/**
 * Labels for one menu, each with `&` before a letter that no other has. A shortcut of one letter,
 * which is shown beside its item, is that item's and no other's. The rest take the first letter of a word
 * where one is free. Any that is left without one is reached by the arrow keys.
 */
export function withMnemonics(
  items: readonly { label?: string; accelerator?: string }[],
): string[] {
  const own = items.map(({ accelerator = '' }) =>
    /^[A-Z]$/.test(accelerator) ? accelerator : undefined,
  );
  const taken = new Set(own.map((letter) => letter?.toLowerCase()));
  const labels = items.map(({ label = '' }) => label);
  const places = new Map<number, number>();
  for (const [index, letter] of own.entries()) {
    const at = letter ? (labels[index]?.toUpperCase().indexOf(letter) ?? -1) : -1;
    if (at >= 0) places.set(index, at);
  }
  for (const letters of [/^[a-z]/gi, /\b[a-z]/gi, /[a-z]/gi]) {
    for (const [index, label] of labels.entries()) {
      const free = [...label.matchAll(letters)].find(
        ([letter]) => !taken.has(letter.toLowerCase()),
      );
      if (!free || places.has(index)) continue;
      taken.add(free[0].toLowerCase());
      places.set(index, free.index);
    }
  }
  return labels.map((label, index) => {
    const at = places.get(index);
    return at === undefined
      ? escaped(label)
      : `${escaped(label.slice(0, at))}&${escaped(label.slice(at))}`;
  });
}
