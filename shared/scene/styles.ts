import { z } from 'zod';
import hues from '../../assets/styles/hues.json';
import ink from '../../assets/styles/ink.json';
import luminous from '../../assets/styles/luminous.json';
import type { Colour, MapStyleName } from '../model/drawing';
import type { Tint } from '../views/map-view';

/** Colours by role. A style gives each a value, and none carries meaning on its own. */
const INKS = [
  'paper',
  'speck',
  'border',
  'land',
  'earth',
  'grid',
  'shore',
  'ripple',
  'title',
  'disc',
  'rim',
  'emblem',
  'corridor',
  'text',
  'muted',
  'conduit',
  'glow',
  'bead',
  'vertice',
  'lock',
  'danger',
  'party',
] as const;
export type Ink = (typeof INKS)[number];
export type Palette = Record<Ink, string>;

const hex = z.string().regex(/^#[0-9a-f]{6}$/);
const styleSchema = z.strictObject({
  inks: z.record(z.enum(INKS), hex),
  /** What changes where colour may be used. */
  inColour: z.partialRecord(z.enum(INKS), hex),
  /** How much of a place's hue each ink takes. */
  tints: z.partialRecord(z.enum(INKS), z.number().min(0).max(1)),
  /** Whether a node that the GM has given no colour takes the one that comes with its name. */
  tintsEveryNode: z.boolean(),
  hasMonochrome: z.boolean(),
});

const STYLES = { ink: styleSchema.parse(ink), luminous: styleSchema.parse(luminous) };
const HUES: Record<Colour, string> = hues;

function mixed(base: string, hue: string, share: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const channels = [1, 3, 5].map((at) =>
    Math.round(channel(base, at) * (1 - share) + channel(hue, at) * share),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** The colours of a map. The geometry is the same in every style. */
export interface MapStyle {
  /** For what belongs to no place. */
  inks: Palette;
  inksOf(tint: Tint | undefined): Palette;
  /** With any `#rrggbb` as the hue. */
  inksIn(hue: string): Palette;
}

export function mapStyle(name: MapStyleName, wantsColour = true): MapStyle {
  const { inColour, tints, tintsEveryNode, hasMonochrome, ...style } = STYLES[name];
  const isColoured = wantsColour || !hasMonochrome;
  const inks = { ...style.inks, ...(isColoured && inColour) };
  const known = new Map<string, Palette>();
  function inksIn(hue: string): Palette {
    const palette = known.get(hue) ?? { ...inks };
    if (!known.has(hue))
      for (const role of INKS) palette[role] = mixed(inks[role], hue, tints[role] ?? 0);
    known.set(hue, palette);
    return palette;
  }
  function inksOf(tint: Tint | undefined): Palette {
    const colour = tint?.chosen ?? (tintsEveryNode ? (tint?.usual ?? 'grey') : undefined);
    return colour && isColoured ? inksIn(HUES[colour]) : inks;
  }
  return { inks: inksOf(undefined), inksOf, inksIn };
}
