import { describe, expect, it } from 'vitest';
import { searchText } from '../../../renderer/finder/search-text';
import { nameOf } from '../../../shared/model/map';
import { mapWith } from '../../support/maps';

const map = mapWith(
  {
    nodes: { Reef: ['Gate', 'Café Noir', 'Oss’s Den'] },
    barriers: [
      [
        'Gate',
        'Café Noir',
        { name: 'Door', state: 'locked', back: { hazard: { text: 'A swarm of\nglass bees' } } },
      ],
    ],
  },
  (add, id, draft) => {
    draft.notes = 'The oracle lies, **even** in [[Gate]].';
    draft.frames[id('Gate')].features = ['A sign for the den'];
    add('occupants', {
      name: 'Wasp',
      catalogue: 'creature.secretive',
      details: [{ label: 'Motive', text: 'Hunger' }],
    });
  },
);
const found = (query) =>
  searchText(map, query).map(({ id }) => (id ? nameOf(map, id) : 'adventure'));

describe('searching all text', () => {
  it.each([
    ['hunger', ['Wasp']],
    ['oracle', ['adventure']],
    ['bees  SWARM', ['Door']],
    ['cafe', ['Café Noir']],
    ["oss's", ['Oss’s Den']],
    ['den', ['Oss’s Den', 'Gate']],
  ])('finds %j, names first', (query, names) => expect(found(query)).toEqual(names));

  it('quotes a phrase without the marks of its links', () => {
    expect(searchText(map, 'even in gate')).toMatchObject([{ matched: 'even in Gate' }]);
  });

  it.each([' ', 'frame_', 'locked', 'secretive', 'bees hunger', '.*'])(
    'finds nothing for %j',
    (query) => {
      expect(found(query)).toEqual([]);
    },
  );

  it('quotes the words round the match', () => {
    expect(searchText(map, 'of glass')[0]).toMatchObject({
      before: 'Door · A swarm ',
      matched: 'of glass',
      after: ' bees',
    });
  });
});
