import list from '../../assets/emblems/names.json' with { type: 'json' };

/** Every icon of game-icons, in alphabetical order. */
export const ICON_NAMES: readonly string[] = list.names;

const icons = new Set(ICON_NAMES);
const aliases = new Map(Object.entries(list.aliases));

/** The icon that has this name, or had it once. */
export function iconNamed(name: string): string | undefined {
  return icons.has(name) ? name : aliases.get(name);
}
