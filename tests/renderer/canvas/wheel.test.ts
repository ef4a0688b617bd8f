import { describe, expect, it, vi } from 'vitest';
import { Wheel } from '../../../renderer/canvas/gestures/wheel';
import { buttonOf } from '../../../renderer/platform/mac';

vi.hoisted(() => vi.stubGlobal('atlas', { invoke: async () => ({}), listen: () => () => {} }));

/** What each step does. A step is its size, and how long after the one before it comes. */
function turns(steps, use = 'guess', held = {}) {
  const wheel = new Wheel();
  let timeStamp = 0;
  return steps.map(([deltaY, after = 16]) => {
    const event = { deltaX: 0, deltaY, timeStamp: (timeStamp += after), ...held };
    return wheel.turn({ pan: { x: 0, y: 0 }, zoom: 1 }, event, { x: 0, y: 0 }, use).zoom === 1
      ? 'pan'
      : 'zoom';
  });
}

describe('scrolling', () => {
  it('goes on panning when two fingers speed up', () =>
    expect(turns([[4], [60], [120]])).toEqual(['pan', 'pan', 'pan']));
  it('goes on zooming when a wheel slows down', () =>
    expect(turns([[120], [15]])).toEqual(['zoom', 'zoom']));
  it('guesses afresh after a pause', () =>
    expect(turns([[4], [120, 600]])).toEqual(['pan', 'zoom']));
  it('does as the GM prefers', () =>
    expect([...turns([[15]], 'zoom'), ...turns([[120]], 'pan')]).toEqual(['zoom', 'pan']));
  it('always zooms for a pinch, and pans with Shift', () =>
    expect([
      ...turns([[3]], 'pan', { ctrlKey: true }),
      ...turns([[120]], 'zoom', { shiftKey: true }),
    ]).toEqual(['zoom', 'pan']));
});

it('takes Ctrl and a click for the right button on macOS alone', () => {
  expect([true, false].map((isMac) => buttonOf({ button: 0, ctrlKey: true }, isMac))).toEqual([
    2, 0,
  ]);
});
