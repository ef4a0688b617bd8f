import { expect, it } from 'vitest';
import { addFrame } from '../../../shared/edits/add';
import { applyEdit } from '../../../shared/edits/edit';
import { restoreMap } from '../../../shared/edits/restore';
import { updateHeader } from '../../../shared/edits/update';
import { edited, mapWith, named } from '../../support/maps';

const map = mapWith({ nodes: { N: ['A'] } });

it('refuses a house rule that no file could hold', () => {
  const outcome = applyEdit(
    map,
    updateHeader('Rule', ({ houseRules }) => (houseRules.kickRows = 5)),
  );
  expect(outcome).toMatchObject({ map, refused: expect.stringContaining('kickRows') });
});

it.each([named(map, 'N').id, undefined])(
  'gives no frame number twice across a restored backup, in %s',
  (node) => {
    const added = edited(map, addFrame(node));
    const again = edited(added, restoreMap(map), addFrame(node));
    const [first, second] = [added, again].map((each) => Object.values(each.frames).at(-1));
    expect(second.number).toBe(first.number + 1);
    expect(second.id).not.toBe(first.id);
    expect(Object.keys(again.frames)).toHaveLength(2);
  },
);
