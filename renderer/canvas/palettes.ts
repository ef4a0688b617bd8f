import type { Depiction } from '../../shared/scene/marks';
import { mapStyle, type Palette } from '../../shared/scene/styles';

/** The colours of a map on screen: those of its style, and those of the editor's own marks. */
export interface ScreenPalette extends Palette {
  selection: string;
  highlight: string;
  warning: string;
  handle: string;
  /** Round the frames that the party is in. */
  presence: string;
  inksOf(thing: Pick<Depiction, 'tint' | 'level'>): Palette;
}

/** The editor's follow the window's tokens, which a canvas cannot read. */
const THEMES = {
  dark: {
    style: mapStyle('luminous'),
    selection: '#52d1c6aa',
    highlight: '#f0c06499',
    warning: '#f0c064',
    handle: '#52d1c6',
    presence: '#ffffffb3',
  },
  light: {
    style: mapStyle('ink'),
    selection: '#1fa5a799',
    highlight: '#e8ac2ea6',
    warning: '#a86a00',
    handle: '#086d70',
    presence: '#11111180',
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

export function screenPalette(theme: keyof typeof THEMES, byLevel = false): ScreenPalette {
  const { style, ...editors } = THEMES[theme];
  function inksOf({ tint, level }: Pick<Depiction, 'tint' | 'level'>): Palette {
    if (!byLevel) return style.inksOf(tint);
    const hue = LEVEL_COLOURS[level ?? -1];
    return hue ? style.inksIn(hue) : style.inks;
  }
  return { ...style.inks, ...editors, inksOf };
}
