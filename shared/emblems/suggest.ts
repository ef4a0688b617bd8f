import words from '../../assets/emblems/words.json' with { type: 'json' };

const iconsOf = new Map(Object.entries(words));

export const SUGGESTED_ICONS: ReadonlySet<string> = new Set([...iconsOf.values()].flat());

/** The icon that a name brings to mind, if any. */
export function suggestedIcon(name: string): string | undefined {
  return name
    .toLowerCase()
    .split(' ')
    .flatMap((word) => iconsOf.get(word) ?? [])[0];
}
