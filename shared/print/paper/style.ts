import type { EmblemPaths } from '../../emblems/drawing';
import type { ExportSettings } from '../../export/settings';
import type { Size } from '../../geometry/boxes';
import { mapStyle, type MapStyle } from '../../scene/styles';
import type { Fonts } from './fonts';
import type { Type } from './page';

/** Those of a page's text. A map has its own. */
export interface Inks {
  paper: string;
  text: string;
  muted: string;
  accent: string;
  /** Behind read-aloud text. Light enough for a mono printer. */
  tint: string;
  rule: string;
}

const MONO: Inks = {
  paper: '#ffffff',
  text: '#000000',
  muted: '#444444',
  accent: '#000000',
  tint: '#f1f1f1',
  rule: '#b4b4b4',
};
const COLOUR: Inks = { ...MONO, accent: '#0b6470', tint: '#eaf3f4', rule: '#a9c3c6' };

const PAPER_SIZES = { a4: [595.28, 841.89], letter: [612, 792] } as const;
export const MARGIN = 38;

export function paperSize(paper: ExportSettings['paper'], landscape: boolean): Size {
  const [short, long] = PAPER_SIZES[paper];
  return landscape ? { width: long, height: short } : { width: short, height: long };
}

/** What the host reads from disk for an export. */
export interface Supplies {
  fonts: Fonts;
  emblems: EmblemPaths;
}

/** The type and ink that a publication is set in. */
export interface Style extends Supplies {
  look: MapStyle;
  inks: Inks;
  type: Record<'title' | 'chapter' | 'section' | 'entry' | 'body' | 'quiet' | 'eyebrow', Type>;
}

export function styleOf(
  supplies: Supplies,
  { colour, style }: Pick<ExportSettings, 'colour' | 'style'>,
): Style {
  const inks = colour ? COLOUR : MONO;
  const { text, muted, accent } = inks;
  return {
    ...supplies,
    look: mapStyle(style, colour),
    inks,
    type: {
      title: { face: 'display', size: 34, colour: accent },
      chapter: { face: 'display', size: 22, colour: accent },
      section: { face: 'display', size: 13, colour: accent },
      entry: { face: 'bold', size: 10.5, colour: text },
      body: { face: 'regular', size: 9, colour: text },
      quiet: { face: 'regular', size: 9, colour: muted },
      eyebrow: { face: 'display', size: 9.5, colour: muted, tracking: 0.6 },
    },
  };
}
