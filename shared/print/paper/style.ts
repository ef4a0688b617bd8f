import type { ExportSettings } from '../../export/settings';
import type { Palette } from '../../scene/marks';
import type { Fonts } from './fonts';
import type { Size, Type } from './page';

export interface Inks extends Palette {
  accent: string;
  /** Behind read-aloud text. Light enough for a mono printer. */
  tint: string;
  rule: string;
}

const [BLACK, GREY, WHITE] = ['#000000', '#444444', '#ffffff'];
const MONO: Inks = {
  paper: WHITE,
  region: WHITE,
  regionEdge: '#777777',
  nest: '#f4f4f4',
  card: WHITE,
  cardEdge: BLACK,
  chip: '#ededed',
  text: BLACK,
  muted: GREY,
  barrier: BLACK,
  conduit: BLACK,
  vertice: BLACK,
  lock: BLACK,
  danger: BLACK,
  party: BLACK,
  accent: BLACK,
  tint: '#f1f1f1',
  rule: '#b4b4b4',
};
const TEAL = '#0b6470';
const COLOUR: Inks = {
  ...MONO,
  region: '#f6fafa',
  regionEdge: '#6f9ba1',
  nest: '#eaf3f4',
  cardEdge: '#27383c',
  chip: '#e2eff0',
  barrier: '#27383c',
  conduit: TEAL,
  vertice: '#6a3aa0',
  lock: '#925400',
  danger: '#b0261c',
  party: '#1f6b2a',
  accent: TEAL,
  tint: '#eaf3f4',
  rule: '#a9c3c6',
};

const PAPER_SIZES = { a4: [595.28, 841.89], letter: [612, 792] } as const;
export const MARGIN = 38;

export function paperSize(paper: ExportSettings['paper'], landscape: boolean): Size {
  const [short, long] = PAPER_SIZES[paper];
  return landscape ? { width: long, height: short } : { width: short, height: long };
}

/** The type and ink that a publication is set in. */
export interface Style {
  fonts: Fonts;
  inks: Inks;
  type: Record<'title' | 'chapter' | 'section' | 'entry' | 'body' | 'quiet' | 'eyebrow', Type>;
}

export function styleOf(fonts: Fonts, colour: boolean): Style {
  const inks = colour ? COLOUR : MONO;
  const { text, muted, accent } = inks;
  return {
    fonts,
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
