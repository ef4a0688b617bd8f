import { describe, expect, it } from 'vitest';
import { hitAfter } from '../../../renderer/finder/hit-after';
import { searchText, stretchOf } from '../../../renderer/finder/search-text';
import { findEverywhere, replaceHits } from '../../../shared/edits/replace';
import { nameOf } from '../../../shared/model/map';
import { findOwner, textAt } from '../../../shared/model/texts';
import { edited, mapWith } from '../../support/maps';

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

describe('the story', () => {
  const text = 'A Straße. The **drowned** [[Gate]] opens. ![A bell](picture_9)';
  const story = mapWith({ nodes: { Reef: ['Gate'] } }, (add, id, draft) => {
    draft.frames[id('Gate')].passages = [{ cue: 'At dusk', text: 'A bell tolls.' }];
    add('chapters', { name: 'Hooks', text }).order = 0;
  });
  const shown = (query) =>
    searchText(story, query).map(({ id }) => {
      const { path, from, to } = stretchOf(story, id, query);
      return `${path.join('.')}: ${textAt(findOwner(story, id), path).slice(from, to)}`;
    });

  it.each([
    ['bell', ['text: bell', 'passages.0.text: bell']],
    ['drowned gate', ['text: drowned** [[Gate']],
    ['opens strasse', ['text: opens']],
    ['picture_9', []],
  ])('shows where %j is written', (query, places) => expect(shown(query)).toEqual(places));

  it('goes on past a replacement that holds the words again', () => {
    const find = (on) => findEverywhere(on, { words: 'bell', matchCase: false, wholeWord: false });
    const [first] = find(story);
    const after = edited(story, replaceHits([first], 'bell, bell'));
    expect(find(after)[hitAfter(after, find(after), first, 'bell, bell')].path[0]).toBe('passages');
  });
});
