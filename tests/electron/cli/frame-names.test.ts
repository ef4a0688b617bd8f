import { expect, it } from 'vitest';
import { frameNames } from '../../../electron/cli/frame-names';
import { mapWith } from '../../support/maps';

const map = mapWith({ nodes: { Reef: ['Study', 'Hall', '2. Hall'], Deep: ['Well', 'Study'] } });
const place = (typed) => {
  const { node, number } = map.frames[frameNames(map).find(typed)];
  return `${map.nodes[node].name} ${number}`;
};

it.each([
  ['1. Study', 'Reef 1'],
  ['2. study', 'Deep 2'],
  ['2. Study #2', 'Deep 2'],
  ['Deep / 2. Study', 'Deep 2'],
  ['2. Hall', 'Reef 3'],
])('finds %j', (typed, found) => expect(place(typed)).toBe(found));

it('takes no frame of another number', () => {
  expect(() => place('7. Study')).toThrow('No frame is called “7. Study”. Did you mean “Study”?');
});
