import { describe, expect, it } from 'vitest';
import { addNode } from '../../../shared/edits/add';
import { addChapter, addUsualChapters, promptFor } from '../../../shared/edits/chapters';
import { deleteElements } from '../../../shared/edits/delete';
import { applyEdit } from '../../../shared/edits/edit';
import { storyOrder } from '../../../shared/model/lookup';
import { emptyMap } from '../../../shared/model/map';
import { expectWhole } from '../../support/invariants';
import { buildMap, edited, named } from '../../support/maps';

/** Nodes are written in capitals. */
const story = (...names) =>
  buildMap((add) => {
    for (const name of names)
      if (name === name.toUpperCase()) add('nodes', { name, level: 1 });
      else add('chapters', { name });
  });
const listed = (map) =>
  storyOrder(map)
    .map(({ name }) => name || '?')
    .join(' ');

describe('the usual chapters', () => {
  it.each([
    [[], 'Summary Background Synopsis Hooks Resolution Aftermath'],
    [['A', 'B'], 'Summary Background Synopsis Hooks A B Resolution Aftermath'],
    [
      ['Foreword', 'background', 'A', 'Interlude', 'B', 'Epilogue', 'Tables'],
      'Foreword Summary background Synopsis Hooks A Interlude B Resolution Epilogue Tables',
    ],
  ])('go round %j, with none that is there already', (names, expected) => {
    const map = edited(story(...names), addUsualChapters());
    expect(listed(map)).toBe(expected);
    expectWhole(map);
    expect(applyEdit(map, addUsualChapters()).refused).toMatch(/already/);
  });

  it('each have a prompt, which is not stored', () => {
    const map = edited(emptyMap(), addUsualChapters());
    for (const { name } of storyOrder(map)) {
      expect(promptFor(name)).not.toBe('');
      expect(JSON.stringify(map)).not.toContain(promptFor(name));
    }
    expect(promptFor(' the HOOKS')).toBe(promptFor('Hooks'));
    expect(promptFor('Interlude')).toBe('');
  });
});

describe('a new node', () => {
  it.each([
    [['Hooks', 'Resolution', 'Aftermath'], 'Hooks NEW Resolution Aftermath'],
    [['A', 'Interlude', 'Aftermath', 'Tables'], 'A Interlude NEW Aftermath Tables'],
    [['A', 'Aftermath', 'B'], 'A Aftermath B NEW'],
  ])('lands before the closing chapters of %j', (names, expected) => {
    expect(listed(edited(story(...names), addNode({ name: 'NEW' })))).toBe(expected);
  });

  it('leaves the nodes before it untouched', () => {
    const map = story('A', 'Aftermath');
    expect(named(edited(map, addNode()), 'A')).toBe(named(map, 'A'));
  });
});

describe('a chapter', () => {
  const map = story('Hooks', 'A', 'Aftermath');

  it('is added after a part, or else before the closing chapters', () => {
    expect(listed(edited(map, addChapter(named(map, 'Hooks').id)))).toBe('Hooks ? A Aftermath');
    expect(listed(edited(map, addChapter()))).toBe('Hooks A ? Aftermath');
    expect(applyEdit(map, addChapter('chapter_99')).refused).toMatch(/no longer/);
  });

  it('is deleted alone', () => {
    const after = edited(map, deleteElements([named(map, 'Hooks').id]));
    expect(listed(after)).toBe('A Aftermath');
    expectWhole(after);
  });
});
