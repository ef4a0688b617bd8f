import { expect, it } from 'vitest';
import { landingAt } from '../../../renderer/outline/landing';
import { outlineRows } from '../../../renderer/outline/outline-rows';
import { nameOf } from '../../../shared/model/map';
import { edited, mapWith, named } from '../../support/maps';

const map = mapWith({ nodes: { Reef: ['A', 'B'], Deep: ['X'] } }, (add, id) => {
  add('keys', { name: 'key', frame: id('A') });
  add('chapters', { name: 'End' });
});
const rowsOf = (on) => outlineRows(on, () => true);

// The rows are Reef, A, key, B, Deep, X and End.
it.each([
  ['End', 0.2, 'End Reef .A ..key .B Deep .X'],
  ['End', 3.1, 'Reef .A ..key .B End Deep .X'],
  ['Reef', 40, 'Deep .X End Reef .A ..key .B'],
  ['B', 1.1, 'Reef .B .A ..key Deep .X End'],
  ['B', 1.5, 'Reef .A ..B ..key Deep .X End'],
  ['X', 2.5, 'Reef .A ..key .X .B Deep End'],
  ['A', 3.9, 'Reef .B .A ..key Deep .X End'],
  ['A', 4.5, 'Reef .B Deep .X .A ..key End'],
  ['A', 2.5, undefined],
  ['A', 6.5, undefined],
])('drops %s at row %d', (name, y, listed) => {
  const landing = landingAt(rowsOf(map), [named(map, name).id], y);
  const rows = landing && rowsOf(edited(map, landing.edit));
  expect(rows?.map(({ id, depth }) => '.'.repeat(depth) + nameOf(map, id)).join(' ')).toBe(listed);
});
