import { describe, expect, it } from 'vitest';
import { copyElements } from '../../../shared/edits/copy';
import { deleteElements } from '../../../shared/edits/delete';
import { applyEdit } from '../../../shared/edits/edit';
import { insertFragment } from '../../../shared/edits/insert-fragment';
import { parseProject } from '../../../shared/file/parse-project';
import { arrangeMap } from '../../../shared/layout/arrange';
import { allElements, emptyMap } from '../../../shared/model/map';
import { mapWithEveryField } from '../../support/every-field';
import { expectWhole, fileWith } from '../../support/invariants';
import { overlapsIn } from '../../support/layout-quality';
import { edited, mapWith, named } from '../../support/maps';
import { randomMap } from '../../support/random-map';

const map = mapWith(
  { nodes: { Market: ['Gate', 'Hall', 'Vault'], Reef: ['Shore'] }, conduits: [['Hall', 'Shore']] },
  (add, id) => {
    const seal = add('keys', { name: 'Seal', frame: id('Gate') }).id;
    add('barriers', {
      name: 'Door',
      from: id('Hall'),
      to: id('Vault'),
      state: 'locked',
      keys: [seal],
    });
  },
);
const id = (name) => named(map, name).id;
const copyOf = (...names) => copyElements(map, names.map(id));
const last = (record) => Object.values(record).at(-1);

describe('copy and paste', () => {
  it('keeps every field but ids and places, between maps', () => {
    const full = parseProject(fileWith(mapWithEveryField())).value.project.map;
    const pasted = edited(emptyMap(), insertFragment(copyElements(full, ['node_a', 'chapter_a'])));
    const withRankedIds = (each) => {
      const ids = allElements(each).map((element) => element.id);
      const elements = allElements(each).map((element) =>
        'order' in element ? { ...element, order: 0, position: 0 } : element,
      );
      return JSON.parse(
        JSON.stringify(elements, (_, value) => (ids.includes(value) ? ids.indexOf(value) : value)),
      );
    };
    expect(withRankedIds(pasted)).toEqual(withRankedIds(full));
  });

  it('points a copied lock at the copied key', () => {
    const after = edited(map, insertFragment(copyOf('Market')));
    expect(last(after.barriers).keys).toEqual([last(after.keys).id]);
    expect(last(after.keys).id).not.toBe(id('Seal'));
    expect(last(after.conduits).ends[1].frame).toBeUndefined();
  });

  it('points a lock copied without its key at the same key, or in another map at one off the map', () => {
    const here = edited(map, insertFragment(copyOf('Hall', 'Vault'), { into: id('Reef') }));
    expect([last(here.barriers).keys, Object.keys(here.keys)]).toEqual([
      [id('Seal')],
      [id('Seal')],
    ]);
    expect(last(here.frames)).toMatchObject({ node: id('Reef'), number: 3 });

    const elsewhere = edited(emptyMap(), insertFragment(copyOf('Hall', 'Vault')));
    expect(last(elsewhere.barriers).keys).toEqual([named(elsewhere, 'Seal').id]);
    expect(named(elsewhere, 'Seal').frame).toBeUndefined();
  });

  it('puts a copied key in the chosen frame', () => {
    expect(
      last(edited(map, insertFragment(copyOf('Seal'), { into: id('Shore') })).keys).frame,
    ).toBe(id('Shore'));
  });

  it('leaves a whole map whatever is cut, and wherever it is pasted', () => {
    for (let seed = 0; seed < 40; seed++) {
      const before = arrangeMap(randomMap(seed));
      const chosen = allElements(before)
        .filter((_, index) => (index * 7 + seed) % 5 === 0)
        .map((element) => element.id);
      const fragment = copyElements(before, chosen);
      const cut = edited(before, deleteElements(chosen));
      const into = [undefined, last(cut.nodes)?.id, last(cut.frames)?.id][seed % 3];
      const after = applyEdit(cut, insertFragment(fragment, { into })).map;
      for (const each of [fragment, cut, after]) expectWhole(each);
      expect(Object.keys(after.frames)).toHaveLength(Object.keys(before.frames).length);
      if (!into)
        expect(
          overlapsIn(
            edited(before, insertFragment(copyElements(before, Object.keys(before.nodes)))),
          ),
        ).toEqual([]);
    }
  });
});
