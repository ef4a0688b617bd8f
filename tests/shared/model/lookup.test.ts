import { expect, it } from 'vitest';
import { seededDice } from '../../../shared/dice/dice';
import { addFrame } from '../../../shared/edits/add';
import { deleteElements } from '../../../shared/edits/delete';
import { applyEdit } from '../../../shared/edits/edit';
import { moveFramesInto } from '../../../shared/edits/move';
import { renameElement } from '../../../shared/edits/update';
import { changedIds, sizeOf } from '../../../shared/model/lineage';
import { allOf, barriersAt, childrenOf, framesOf } from '../../../shared/model/lookup';
import { randomMap } from '../../support/random-map';

const indexesOf = (map) =>
  [...Object.keys(map.nodes), ...Object.keys(map.frames)].map((id) =>
    [framesOf, childrenOf, barriersAt].map((index) => index(map, id)),
  );

it('gives the same indexes and changes after edits as a search from nothing', () => {
  const dice = seededDice('lookups');
  let map = randomMap(3, { nodes: 5 });
  for (let step = 0; step < 150; step++) {
    const any = (collection) => dice.pick(Object.keys(map[collection]));
    const edit = dice.pick([
      () => renameElement(any('frames'), `Frame ${step}`),
      () => renameElement(any('barriers'), `Door ${step}`),
      () => addFrame(any('nodes'), {}, any('frames')),
      () => addFrame(any('frames')),
      () => moveFramesInto([any('frames')], any('nodes'), { x: 0, y: 0 }),
      () => deleteElements([any('frames')]),
    ])();
    const before = map;
    map = applyEdit(before, edit).map;
    expect(indexesOf(map)).toEqual(indexesOf(structuredClone(map)));
    expect(allOf(map, 'frames')).toEqual(Object.values(map.frames));
    expect(sizeOf(map.frames)).toBe(Object.keys(map.frames).length);
    expect(changedIds(before.frames, map.frames).toSorted()).toEqual(
      changedIds({ ...before.frames }, { ...map.frames }).toSorted(),
    );
  }
});
