import hues from '../../../assets/styles/hues.json';
import { SIZE_STEPS } from '../../../shared/edits/drawing-steps';
import {
  COLOURS,
  LABEL_SIDES,
  SHAPES,
  SHORES,
  type LabelSide,
  type Shape,
  type Shore,
} from '../../../shared/model/drawing';
import { capitalised } from '../../../shared/text/wording';
import type { Picture, PicturedOption } from '../controls/PictureChoice.svelte';

// Each drawing choice as a small picture.

function circle(radius: number, x = 12, y = 12): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
}

export const AUTOMATIC: PicturedOption<null> = {
  value: null,
  label: 'Automatic',
  picture: { dotted: circle(10), line: 'M8.5 16 12 7.5l3.5 8.5M9.7 13.5h4.6' },
};

export function inWords(value: string | number): string {
  return typeof value === 'number'
    ? `${Math.round(value * 100)}%`
    : capitalised(value.replace('-', ' '));
}

function pictured<V extends string | number>(
  values: readonly V[],
  draw: (value: V) => Picture,
): PicturedOption<V>[] {
  return values.map((value) => ({ value, label: inWords(value), picture: draw(value) }));
}

const SHAPE_LINES: Record<Shape, string> = {
  circle: circle(8.5),
  square: 'M4.5 4.5h15v15h-15z',
  hexagon: 'M7.4 4h9.2l4.6 8-4.6 8H7.4l-4.6-8z',
  octagon: 'M8.5 3.5h7l5 5v7l-5 5h-7l-5-5v-7z',
};

const SHORE_LINES: Record<Shore, string> = {
  smooth: 'M2 13C2 8 6 4 11 5s11 1 11 7-6 8-10 7S2 18 2 13z',
  rough:
    'M2 12l2-2-.5-3 3 .5L8 4l3 2 3-2.5 1.5 3 4-.5-.5 3 3 2.5-2.5 2 1 3.5-3.5-.5-1.5 3.5-3-2-3 2.5L8 17l-4 .5.5-3z',
  lobed: 'M7.5 7.5a4.5 4.5 0 1 1 9 0 4.5 4.5 0 1 1 0 9 4.5 4.5 0 1 1-9 0 4.5 4.5 0 1 1 0-9z',
  stepped: 'M2.5 9H7V4.5h9V8h5.5v8H17v3.5H9V16H2.5z',
  faceted: 'M2 11l6-6.5h7L22 10v4l-5.5 5.5H7l-5-5z',
};

/** Across and down from the disc. */
const SIDE_WAYS: Record<LabelSide, [number, number]> = {
  above: [0, -1],
  'above-right': [1, -1],
  right: [1, 0],
  'below-right': [1, 1],
  below: [0, 1],
  'below-left': [-1, 1],
  left: [-1, 0],
  'above-left': [-1, -1],
};

function sidePicture(side: LabelSide): Picture {
  const [across, down] = SIDE_WAYS[side];
  const apart = down === 0 ? 6 : 4;
  return {
    line: circle(4, 12 - across * apart, 12 - down * 3.5),
    solid: `M${7.5 + across * apart} ${10.5 + down * 6}h9v3h-9z`,
  };
}

/** The usual size is the automatic one. */
export const SIZE_OPTIONS = pictured(
  SIZE_STEPS.filter((size) => size !== 1),
  (size) => ({ line: circle(size * 5.25) }),
);
export const SHAPE_OPTIONS = pictured(SHAPES, (shape) => ({ line: SHAPE_LINES[shape] }));
export const SHORE_OPTIONS = pictured(SHORES, (shore) => ({ line: SHORE_LINES[shore] }));
export const SIDE_OPTIONS = pictured(LABEL_SIDES, sidePicture);
export const COLOUR_OPTIONS = pictured(COLOURS, (colour) => ({
  solid: circle(9),
  hue: hues[colour],
}));
