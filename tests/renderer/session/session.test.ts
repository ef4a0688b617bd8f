import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { session } from '../../../renderer/session/session.svelte';
import { updateElements } from '../../../shared/edits/update';
import { projectOf } from '../../../shared/file/project';
import { mapWith } from '../../support/maps';

const FRAMES = Array.from({ length: 1100 }, (_, index) => `F${index}`);
const big = mapWith({ nodes: { N: FRAMES } });
const [first, second] = Object.keys(big.frames);
const typeIn = (id, notes) =>
  session.type(updateElements([id], 'Notes', (frame) => (frame.notes = notes), `notes of ${id}`));
const notesOf = (id) => session.map.frames[id].notes;

beforeEach(() => {
  vi.useFakeTimers();
  session.load(projectOf(big));
});
afterEach(() => vi.useRealTimers());

describe('text that is held back while typing on a big map', () => {
  it.each([
    ['the typing pauses', () => vi.advanceTimersByTime(400)],
    ['another field is typed in', () => typeIn(second, 'Other')],
    [
      'another edit is made',
      () => session.dispatch(updateElements([second], 'Goal', (frame) => (frame.goal = true))),
    ],
    ['something else is selected', () => session.select([second])],
    ['the field is left', () => session.closeStep()],
    ['the map is read for saving', () => session.settle()],
  ])('is in the map once %s', (_when, act) => {
    typeIn(first, 'Wet');
    typeIn(first, 'Wet brass');
    expect(notesOf(first)).toBe('');
    act();
    expect(notesOf(first)).toBe('Wet brass');
  });

  it('is in the map within a second, though the typing never pauses', () => {
    for (let keys = 1; keys <= 11; keys++) {
      typeIn(first, 'a'.repeat(keys));
      vi.advanceTimersByTime(100);
    }
    expect(notesOf(first)).toMatch(/^a{9,}$/);
  });

  it('is undone and redone as one step', () => {
    typeIn(first, 'Wet brass');
    session.undo();
    expect(session.map).toBe(big);
    session.redo();
    expect(notesOf(first)).toBe('Wet brass');
  });
});
