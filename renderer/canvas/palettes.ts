import type { Palette } from '../../shared/scene/marks';

export interface ScreenPalette extends Palette {
  selection: string;
  highlight: string;
  warning: string;
  grid: string;
}

/** The map's colours on screen. They follow the window's tokens, which a canvas cannot read. */
export const PALETTES: Record<'dark' | 'light', ScreenPalette> = {
  dark: {
    paper: '#0f141a',
    region: '#151c25',
    regionEdge: '#35424f',
    nest: '#1a232e',
    card: '#222c38',
    cardEdge: '#637285',
    chip: '#10151c',
    text: '#e4eaf1',
    muted: '#a6b2c1',
    barrier: '#8795a7',
    conduit: '#52d1c6',
    vertice: '#b9a5ff',
    lock: '#f0c064',
    danger: '#ff948c',
    party: '#7dd699',
    selection: '#52d1c6aa',
    highlight: '#f0c06499',
    warning: '#f0c064',
    grid: '#232c37',
  },
  light: {
    paper: '#eef1f4',
    region: '#fafbfc',
    regionEdge: '#b9c3ce',
    nest: '#eff3f6',
    card: '#ffffff',
    cardEdge: '#7b8795',
    chip: '#eef1f4',
    text: '#19222d',
    muted: '#525f6e',
    barrier: '#66737f',
    conduit: '#086d70',
    vertice: '#5b3fc4',
    lock: '#825300',
    danger: '#b3261e',
    party: '#1b6b36',
    selection: '#1fa5a799',
    highlight: '#e8ac2ea6',
    warning: '#a86a00',
    grid: '#d3dae2',
  },
};

/** From cool at level 0 to hot at level 10. */
const LEVEL_COLOURS = [
  '#8a97a6',
  '#4f8fe6',
  '#35a9dc',
  '#25b8b0',
  '#3fbd6f',
  '#8fc43c',
  '#d9c22e',
  '#eea02e',
  '#ec7435',
  '#e4484f',
  '#c840b4',
];

/** A `#rrggbb` colour with a share of a level's colour mixed in. */
export function tinted(colour: string, level: number, share: number): string {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) =>
    Math.round(
      channel(colour, at) * (1 - share) + channel(LEVEL_COLOURS[level] ?? colour, at) * share,
    ),
  );
  return `rgb(${mixed.join(', ')})`;
}
