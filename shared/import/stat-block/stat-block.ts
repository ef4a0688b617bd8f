import type { NewElement } from '../../model/map';

export type Creature = NewElement<'occupants'>;
export type Thing = NewElement<'items'>;

/** One pasted entry. Its name is empty where the text gave none. */
export type StatBlock =
  { collection: 'occupants'; fields: Creature } | { collection: 'items'; fields: Thing };

/** An item's level, as a number or as dice. */
export const FORMULA = /^(?:\d{0,2}d\d{1,3}(?: ?[+–−-] ?\d{1,2})?|\d{1,2})(?![\w–-])/i;

/** A level that the model can hold, from the digits that state it. */
export function levelFrom(digits: string | undefined): { level?: number } {
  return digits !== undefined && Number(digits) <= 10 ? { level: Number(digits) } : {};
}

export function renamed<B extends StatBlock>(block: B, name = block.fields.name): B {
  return { ...block, fields: { ...block.fields, name } };
}
