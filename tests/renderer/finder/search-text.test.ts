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

  it.each([' ', 'frame_', 'secretive', 'bees hunger', '.*'])('finds nothing for %j', (query) => {
    expect(found(query)).toEqual([]);
  });

  it('quotes the words round the match', () => {
    expect(searchText(map, 'of glass')[0]).toMatchObject({
      before: 'Door · A swarm ',
      matched: 'of glass',
      after: ' bees · locked · closed',
    });
  });
});

describe('what the map shows', () => {
  const shown = mapWith({
    nodes: { N: ['Straße in Łódź', '', 'Loft'] },
    barriers: [
      ['Straße in Łódź', 'Loft', { name: 'Door', state: 'locked' }],
      ['Loft', '', { name: 'Hatch', back: { hidden: true } }],
    ],
  });
  const found = (query) =>
    searchText(shown, query).map(({ id, matched }) => `${nameOf(shown, id)}: ${matched}`);

  it.each([
    ['frame 2', 'Frame 2: Frame 2'],
    ['locked', 'Door: locked'],
    ['hidden', 'Hatch: hidden'],
    ['lodz', 'Straße in Łódź: Łódź'],
    ['strasse', 'Straße in Łódź: Straße'],
  ])('is found by %s', (query, match) => expect(found(query)).toEqual([match]));
});
