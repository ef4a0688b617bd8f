import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { documentOf, holding, partAt, partsBetween } from '../../../renderer/editor/parts';
import { showParts } from '../../../renderer/editor/show-parts';
import { manuscriptOf } from '../../../shared/views/manuscript';
import { mapWith, named } from '../../support/maps';

const part = (key, text, kind = 'text') => ({ key, text, kind });
const stateOf = (parts, anchor = 0) =>
  EditorState.create({ doc: documentOf(parts), selection: { anchor }, extensions: holding(parts) });
const textsIn = (state) =>
  partsBetween(state, 0, state.doc.length).map(({ from, to }) => state.sliceDoc(from, to));

const PAGE = [
  part('a', 'Gate', 'name'),
  part('b', 'one\ntwo'),
  part('c', 'Hall', 'name'),
  part('d', 'three'),
];

describe('typing in a document of several texts', () => {
  it.each([
    [
      'Backspace at the start of a text joins nothing',
      [4, 5, ''],
      ['Gate', 'one\ntwo', 'Hall', 'three'],
    ],
    ['a name stays one line', [4, 4, 'way\n in'], ['Gateway in', 'one\ntwo', 'Hall', 'three']],
    [
      'a whole line of a name can be retyped',
      [0, 5, 'Door'],
      ['Door', 'one\ntwo', 'Hall', 'three'],
    ],
    ['typing over several texts changes none', [7, 20, '-'], ['Gate', 'one\ntwo', 'Hall', 'three']],
  ])('%s', (_, [from, to, insert], texts) => {
    expect(textsIn(stateOf(PAGE).update({ changes: { from, to, insert } }).state)).toEqual(texts);
  });

  const words = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '\r'), maxLength: 6 });
  const pages = fc.uniqueArray(
    fc.record({ key: fc.constantFrom(...'abcdef'), text: words, kind: fc.constant('text') }),
    { selector: ({ key }) => key, minLength: 1 },
  );

  it('never adds or loses a part, and then comes to say whatever the map does', () => {
    fc.assert(
      fc.property(
        pages,
        pages,
        fc.array(fc.tuple(fc.nat(), fc.nat(9), words)),
        fc.boolean(),
        (before, other, keys, isUndone) => {
          let state = stateOf(before);
          for (const [at, length, insert] of keys) {
            const from = at % (state.doc.length + 1);
            const to = Math.min(from + length, state.doc.length);
            state = state.update({ changes: { from, to, insert } }).state;
            expect(textsIn(state)).toHaveLength(before.length);
            expect(textsIn(state).join('\n')).toBe(state.doc.toString());
          }
          const after = isUndone ? before : other;
          state = state.update(
            showParts(state, after, new Set(before.map(({ key }) => key))).spec,
          ).state;
          expect(textsIn(state)).toEqual(after.map(({ text }) => text));
        },
      ),
      { seed: 16, numRuns: 200 },
    );
  });

  it('keeps the cursor in its text when the order changes', () => {
    const state = stateOf(PAGE, 7);
    const moved = state.update(
      showParts(state, [PAGE[2], PAGE[3], PAGE[0], PAGE[1]], new Set()).spec,
    ).state;
    const { part, from } = partAt(moved);
    expect([part.key, moved.selection.main.head - from]).toEqual(['b', 2]);
  });
});

describe('the adventure as one document', () => {
  const map = mapWith({ nodes: { Reef: ['Gate'] } }, (add, id) => {
    add('chapters', { name: 'Aftermath', order: 99, intrusions: 'It rains' });
    add('occupants', { name: 'Oss', frame: id('Gate'), motive: 'Pay' });
  });
  const listed = (opened) =>
    manuscriptOf(map, opened).map(({ label, text }) => text || `(${label})`);

  it('has the usual texts of each place, and the rest only where they are written', () => {
    expect(listed(undefined).join(' ')).toBe(
      '(Title) (Read aloud) (GM notes) Reef (Read aloud) (GM notes) Gate (Read aloud) (GM notes) Oss Pay Aftermath (Text) It rains',
    );
    expect(listed(`hearsay of ${named(map, 'Reef').id}`)).toContain('(Hearsay)');
  });
});
