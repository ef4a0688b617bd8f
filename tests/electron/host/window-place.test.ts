import { expect, it } from 'vitest';
import { placeWindow } from '../../../electron/host/window-place';

const area = (x, y, width, height) => ({ x, y, width, height });
const laptop = area(0, 0, 1366, 740);
const monitor = area(1366, 0, 2560, 1400);

it.each([
  [
    'returns to its screen',
    area(1500, 50, 1200, 800),
    [laptop, monitor],
    area(1500, 50, 1200, 800),
  ],
  ['leaves a screen that is gone', area(1500, 50, 1200, 800), [laptop], area(83, 0, 1200, 740)],
  ['comes wholly into view', area(1300, -300, 1000, 600), [laptop], area(366, 0, 1000, 600)],
  ['is never tiny', area(10, 10, 1, 1), [laptop], area(10, 10, 960, 600)],
  ['fits a small screen at first', undefined, [laptop], laptop],
])('a window %s', (_, last, screens, expected) => {
  expect(placeWindow(last, laptop, screens)).toEqual(expected);
});
