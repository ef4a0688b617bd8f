import type { Detail, Occupant } from './contents';

// What a GM needs to play one of the cast. Stat blocks, catalogues and older files hold these as labelled details.

export const TRAITS = ['look', 'motive', 'knows'] as const;
export type Trait = (typeof TRAITS)[number];

const FIELDS = [...TRAITS, 'intrusions'] as const;
type Field = (typeof FIELDS)[number];
type Written = Partial<Pick<Occupant, Field>> & { details?: { label?: string; text?: string }[] };

export const TRAIT_LABELS: Record<Field, string> = {
  look: 'Look',
  motive: 'Motive',
  knows: 'Knows',
  intrusions: 'GM intrusion',
};

const LIKE_LABELS: Record<Field, RegExp> = {
  look: /^(looks?|appearance)$/i,
  motive: /^(motives?|motivation|wants)$/i,
  knows: /^(knows|knowledge)$/i,
  intrusions: /^(gm )?intrusions?$/i,
};

/** Its own field, and whatever its stat block says under a like label. */
export function traitOf(written: Written, field: Field): string {
  const like = written.details?.filter(({ label = '' }) => LIKE_LABELS[field].test(label.trim()));
  return [written[field], ...(like ?? []).map(({ text }) => text)].filter(Boolean).join('\n');
}

/** With the details that have a field of their own moved into it. */
export function withTraitsInFields<T extends Written>(written: T): T {
  const hasField = (label: string): boolean =>
    FIELDS.some((field) => LIKE_LABELS[field].test(label.trim()));
  return {
    ...written,
    ...Object.fromEntries(FIELDS.map((field) => [field, traitOf(written, field)])),
    details: written.details?.filter(({ label = '' }) => !hasField(label)),
  };
}

/** The way back, for what can hold only details. */
export function traitsAsDetails(written: Written): Detail[] {
  return FIELDS.map((field) => ({ label: TRAIT_LABELS[field], text: written[field] ?? '' })).filter(
    ({ text }) => text !== '',
  );
}
