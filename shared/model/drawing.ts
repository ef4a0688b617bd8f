import { z } from 'zod';
import type { PlaceId } from './ids';

// How the GM wants things drawn. Each field is absent until they choose, and resetting deletes it.

export const MAP_STYLES = ['ink', 'luminous'] as const;
export type MapStyleName = (typeof MAP_STYLES)[number];

export const COLOURS = ['amber', 'green', 'teal', 'blue', 'violet', 'rose', 'red', 'grey'] as const;
export type Colour = (typeof COLOURS)[number];

export const SHAPES = ['circle', 'square', 'hexagon', 'octagon'] as const;
export type Shape = (typeof SHAPES)[number];

export const SHORES = ['smooth', 'rough', 'lobed', 'stepped', 'faceted'] as const;
export type Shore = (typeof SHORES)[number];

/** Clockwise from the top. */
export const LABEL_SIDES = [
  'above',
  'above-right',
  'right',
  'below-right',
  'below',
  'below-left',
  'left',
  'above-left',
] as const;
export type LabelSide = (typeof LABEL_SIDES)[number];

/** As multiples of the usual size. Two of the largest still fit in neighbouring seats. */
export const FRAME_SIZES = { least: 0.6, most: 2 } as const;
export const MOST_BENDS = 12;
/** In lengths of the straight line between a link's ends. */
export const FARTHEST_BEND = 8;

const share = z.number().min(-FARTHEST_BEND).max(FARTHEST_BEND);

/**
 * A point that a link passes through, in lengths of the straight line from its first end to its
 * second: so far along it, and so far to its right. It keeps its shape when its ends move or turn.
 */
const bendSchema = z.strictObject({ along: share, aside: share });
export type Bend = z.output<typeof bendSchema>;

/** A bend is measured from the line between two places. A hub, a stub or a loop has no such line. */
export function canBendBetween(places: readonly (PlaceId | undefined)[]): boolean {
  const [a, b] = places;
  return places.length === 2 && !!a && !!b && a !== b;
}

const placeDrawing = {
  colour: z.enum(COLOURS).optional(),
  labelSide: z.enum(LABEL_SIDES).optional(),
};

export const nodeDrawing = {
  shore: z.enum(SHORES).optional(),
  ...placeDrawing,
  collapsed: z.literal(true).optional().describe('Shown in the editor as one disc'),
};

export const frameDrawing = {
  emblem: z.string().optional().describe('A game-icons name, or “sigil”'),
  size: z.number().min(FRAME_SIZES.least).max(FRAME_SIZES.most).optional(),
  shape: z.enum(SHAPES).optional(),
  ...placeDrawing,
};

export const linkDrawing = { bends: z.array(bendSchema).max(MOST_BENDS).optional() };
