import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addFrame } from '../../../shared/edits/add';
import { addUsualChapters } from '../../../shared/edits/chapters';
import { applyEdit } from '../../../shared/edits/edit';
import { insertFragment } from '../../../shared/edits/insert-fragment';
import { renumberInWalkingOrder, setFrameNumber } from '../../../shared/edits/numbers';
import { listFramesIn, listInStory, stepInList } from '../../../shared/edits/reorder';
import { importInto } from '../../../shared/import/import-into';
import { importText } from '../../../shared/import/import-text';
import { framesOf, storyOrder } from '../../../shared/model/lookup';
import { edited, mapWith, named } from '../../support/maps';

const map = mapWith({ nodes: { Reef: ['A', 'B', 'C', 'D'], Deep: ['X', 'Y'] } }, (add) =>
  add('chapters', { name: 'Notes' }),
);
const id = (name, on = map) => name && named(on, name).id;
const ids = (...names) => names.map((name) => id(name));
const story = (on) => storyOrder(on).map(({ name }) => name);
const key = (on, node = 'Reef') =>
  framesOf(on, id(node, on))
    .map(({ number, name }) => number + name)
    .join(' ');

describe('the order of the story', () => {
  it('takes chapters and nodes alike', () => {
    const moved = edited(map, listInStory(ids('Notes', 'Deep'), id('Reef')));
    expect(story(moved)).toEqual(['Deep', 'Notes', 'Reef']);
  });

  it('puts what is pasted or imported before the closing chapters', () => {
    const outline = (text) => importInto(importText(text, 'a.md').value);
    const grown = edited(
      mapWith({ nodes: { Reef: [] } }),
      addUsualChapters(),
      insertFragment(mapWith({ nodes: { Pasted: [], Too: [] } })),
      outline('# A\n## First (level 2)\n### Hall'),
      outline('# A\n## First (level 2)\n### Hall\n## Second (level 2)\n### Loft'),
    );
    expect(story(grown).slice(3).join()).toBe(
      'Hooks,Reef,Pasted,Too,First,Second,Resolution,Aftermath',
    );
  });
});

describe('the order of frames', () => {
  const dragged = edited(map, listFramesIn(id('Reef'), ids('D'), id('B')));

  it('changes no number, and a new frame still comes last', () => {
    expect(key(edited(dragged, addFrame(id('Reef'), { name: 'E' })))).toBe('1A 4D 2B 3C 5E');
  });

  it('leaves no trace once it is put back', () => {
    expect(edited(dragged, listFramesIn(id('Reef'), ids('D'), undefined))).toEqual(map);
  });

  it('is no edit where nothing moves', () => {
    expect(applyEdit(map, listFramesIn(id('Reef'), ids('B'), id('C'))).map).toBe(map);
    expect(applyEdit(map, listInStory(ids('Reef'), id('Reef'))).map).toBe(map);
  });

  it('gives a frame from another node the next number, and the place that was asked for', () => {
    expect(key(edited(dragged, listFramesIn(id('Deep'), ids('D'), id('Y'))), 'Deep')).toBe(
      '1X 3D 2Y',
    );
  });

  it('keeps nested frames with their parent', () => {
    const nested = edited(map, listFramesIn(id('A'), ids('D'), undefined));
    expect(key(edited(nested, listFramesIn(id('Reef'), ids('A'), id('C'))))).toBe('2B 1A 4D 3C');
  });

  it('goes a step at a time, and says when it can go no further', () => {
    expect(key(edited(map, stepInList(map, ids('A', 'B'), 1).value))).toBe('3C 1A 2B 4D');
    expect(story(edited(map, stepInList(map, ids('Notes'), -1).value))[1]).toBe('Notes');
    expect(stepInList(map, ids('A'), -1).reason).toBe('That is listed first already.');
    expect(stepInList(map, ids('A', 'X'), 1).ok).toBe(false);
  });

  it('swaps numbers on a clash, and follows them unless it was set by hand', () => {
    expect(key(edited(map, setFrameNumber(id('A'), 3)))).toBe('1C 2B 3A 4D');
    expect(key(edited(dragged, setFrameNumber(id('A'), 3)))).toBe('3A 4D 2B 1C');
  });

  it('never gives a number twice, whatever is done', () => {
    const frame = fc.constantFrom(...ids('A', 'B', 'C', 'D', 'X', 'Y'));
    const node = fc.constantFrom(...ids('Reef', 'Deep'));
    const edit = fc.oneof(
      fc.tuple(frame, fc.integer({ min: 1, max: 9 })).map((args) => setFrameNumber(...args)),
      fc.tuple(node, frame, frame).map(([into, one, next]) => listFramesIn(into, [one], next)),
      node.map((each) => addFrame(each)),
      node.map((each) => renumberInWalkingOrder([each])),
    );
    const property = fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
      const after = edited(map, ...edits, addFrame(id('Reef'), { name: 'Last' }));
      const numbers = Object.values(after.frames).map((each) => `${each.node} ${each.number}`);
      expect(new Set(numbers).size).toBe(numbers.length);
      expect(framesOf(after, id('Reef')).at(-1).name).toBe('Last');
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

it('renumbers from the way in, along each branch, with locked, hidden and cut-off frames later', () => {
  const maze = mapWith(
    {
      nodes: { Reef: ['Island', 'Secret', 'Vault', 'Loft', 'Hall', 'Gate'] },
      barriers: [
        ['Gate', 'Secret', { hidden: true }],
        ['Gate', 'Vault', { state: 'locked' }],
        ['Gate', 'Hall'],
        ['Hall', 'Loft'],
        ['Hall', 'Island', { state: 'wall' }],
      ],
    },
    (add, id, draft) => {
      add('vertices', { frame: id('Gate') });
      draft.notes = 'See [[2. Secret]].';
    },
  );
  const after = edited(maze, renumberInWalkingOrder([id('Reef', maze)]));
  expect(key(after)).toBe('1Gate 2Hall 3Loft 4Vault 5Secret 6Island');
  expect(after.notes).toBe('See [[Secret]].');
});
