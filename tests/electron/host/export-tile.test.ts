import { expect, it } from 'vitest';
import { openFonts } from '../../../electron/host/export-fonts';
import { DEFAULT_SETTINGS } from '../../../shared/export/settings';
import { centreOf, hull } from '../../../shared/geometry/boxes';
import { styleOf } from '../../../shared/print/paper/style';
import { tileItems } from '../../../shared/print/plates/tile';

const boxOf = ({ d }) =>
  hull([...d.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({ x: +x, y: +y })));

it('sets an accent over its letter in a word that the edge of a tile cuts', () => {
  const box = { x: 0, y: 0, width: 400, height: 140 };
  // No one character holds this letter and accent.
  const name = { kind: 'text', box, lines: ['HŒ\u0301'], size: 100, face: 'bold', ink: 'text' };
  const style = styleOf({ fonts: openFonts() }, DEFAULT_SETTINGS);
  const leftHalf = { ...box, width: 200 };
  const items = tileItems(style, [{ body: [], details: [name], labels: [] }], leftHalf);
  expect(items.map(({ kind }) => kind)).toEqual(['path', 'path', 'path']);
  const [first, letter, accent] = items.map(boxOf);
  expect(letter.x).toBeGreaterThan(first.x + first.width);
  expect(accent.y + accent.height).toBeLessThan(letter.y);
  expect(Math.abs(centreOf(accent).x - centreOf(letter).x)).toBeLessThan(letter.width / 4);
});
