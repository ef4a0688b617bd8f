import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const css = readFileSync('renderer/ui/tokens.css', 'utf8');

function luminance(hex) {
  const [r, g, b] = hex.match(/\w\w/g).map((byte) => {
    const value = parseInt(byte, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

describe.each([
  ['light', 1],
  ['dark', 2],
])('the %s theme', (_, column) => {
  const token = (name) =>
    luminance(css.match(`--${name}: light-dark\\(#(\\w+), #(\\w+)\\)`)[column]) + 0.05;
  const contrast = (a, b) => Math.max(token(a) / token(b), token(b) / token(a));
  const below = (least, pairs) => pairs.filter(([a, b]) => !(contrast(a, b) >= least));
  const tones = ['accent', 'danger', 'warning', 'success'];
  const surfaces = ['bg', 'surface', 'raised', 'field'];

  it('gives all text the contrast of WCAG AA', () => {
    const pairs = ['text', 'muted', ...tones].flatMap((ink) =>
      [...surfaces, 'hover', 'accent-soft'].map((paper) => [ink, paper]),
    );
    const badges = tones.map((tone) => [tone, `${tone}-soft`]);
    expect(below(4.5, [...pairs, ...badges, ['on-accent', 'accent']])).toEqual([]);
  });

  it('gives the edges of controls the contrast of WCAG AA', () => {
    expect(
      below(
        3,
        surfaces.map((paper) => ['border-strong', paper]),
      ),
    ).toEqual([]);
  });
});
