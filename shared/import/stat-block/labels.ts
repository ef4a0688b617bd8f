/** Each kind of part, the label that it is kept under, and how that may be written. */
const LABELS: [kind: string, usual: string, written?: string][] = [
  ['level', 'Level'],
  ['motive', 'Motive', 'Motives?|Motivation'],
  ['environment', 'Environment'],
  ['health', 'Health', 'Health|Hit points|HP'],
  ['damage', 'Damage Inflicted', 'Damage inflicted'],
  ['damage', 'Damage'],
  ['armor', 'Armor', 'Armou?r'],
  ['movement', 'Movement'],
  ['modification', 'Modifications', 'Modifications?|Modifiers|Mods'],
  ['datasphere combat', 'Datasphere Combat'],
  ['combat', 'Combat'],
  ['interaction', 'Interaction', 'Interactions?'],
  ['use', 'Use', 'Uses?'],
  ['loot', 'Loot'],
  ['intrusion', 'GM intrusion', '(?:GM )?Intrusions?'],
  ['source book', 'Source Book'],
  ['dataform', 'Dataform'],
  ['look', 'Look', 'Looks?|Appearance'],
  ['knows', 'Knows', 'Knows|Knowledge'],
  ['usable', 'Usable'],
  ['wearable', 'Wearable'],
  ['internal', 'Internal'],
  ['form', 'Form'],
  ['effect', 'Effect'],
  ['depletion', 'Depletion'],
];

const KNOWN = LABELS.map(([kind, usual, written = usual]) => ({
  kind,
  usual,
  written,
  pattern: new RegExp(`^(?:${written})$`, 'i'),
}));

/** Two groups: the word, and a scope such as ` (datasphere)`. It is for patterns that ignore case. */
export const LABEL = `(${KNOWN.map(({ written }) => written).join('|')})( ?\\([^()\\n]{1,50}\\))?`;
const WHOLE = new RegExp(`^${LABEL}$`, 'i');

export function isLabel(text: string): boolean {
  return WHOLE.test(text);
}

export function labelOf(word: string, scope = ''): { kind: string; label: string } {
  const { kind = '', usual = word } = KNOWN.find(({ pattern }) => pattern.test(word)) ?? {};
  return { kind, label: usual + scope };
}

export const NUMBER_KINDS = ['level', 'health', 'damage', 'armor'] as const;
export type NumberKind = (typeof NUMBER_KINDS)[number];

export function isNumberKind(kind: string): kind is NumberKind {
  return NUMBER_KINDS.some((each) => each === kind);
}
