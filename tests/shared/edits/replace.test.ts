import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdit } from '../../../shared/edits/edit';
import { findEverywhere, replaceHits } from '../../../shared/edits/replace';
import { nameOf } from '../../../shared/model/map';
import { allLinks } from '../../../shared/model/wiki-links';
import { pictureMarksIn } from '../../../shared/text/picture-marks';
import { edited, mapWith, named } from '../../support/maps';

const TEXT =
  'Oss crosses to [[Oss’s Den]], [[Gate|the gate of Oss]]. ![Oss at home](oss1 "for players")';
const map = mapWith({ nodes: { Reef: ['Gate', 'Oss’s Den'] } }, (add, id, draft) => {
  draft.title = 'The Debt of Oss';
  add('occupants', { name: 'Oss', frame: id('Gate'), knows: 'Where oss lies' });
  add('chapters', { name: 'Hooks', text: TEXT }).order = 0;
});
const find = (words, how = {}, on = map) =>
  findEverywhere(on, { words, matchCase: false, wholeWord: false, ...how });
const where = (hits) =>
  hits.map(({ owner, path }) => `${owner ? nameOf(map, owner) : ''}.${path.join('.')}`);

describe('finding', () => {
  it('lists matches in the order of the story, and none in a link’s target or a picture’s id', () => {
    expect(where(find('oss', { wholeWord: true }))).toEqual([
      '.title',
      ...Array(3).fill('Hooks.text'),
      'Oss.name',
      'Oss.knows',
      'Oss’s Den.name',
    ]);
  });

  it.each([
    ['oss', {}, 8],
    ['oss', { matchCase: true }, 2],
    ['oss', { matchCase: true, wholeWord: true }, 1],
    ["oss's", {}, 1],
    ['.*', {}, 0],
    ['players', {}, 0],
    ['to [[', {}, 0],
    ['', {}, 0],
  ])('%j with %j gives %i', (words, how, count) => expect(find(words, how)).toHaveLength(count));
});

describe('replacing', () => {
  it('renames things, and their links follow', () => {
    const after = edited(map, replaceHits(find('Oss', { matchCase: true }), 'Marr $&'));
    expect(after.title).toBe('The Debt of Marr $&');
    expect(named(after, 'Hooks').text).toBe(
      'Marr $& crosses to [[Marr $&’s Den]], [[Gate|the gate of Marr $&]]. ![Marr $& at home](oss1 "for players")',
    );
  });

  it('changes only the match that was chosen', () => {
    const after = edited(map, replaceHits(find('Oss').slice(2, 3), 'awl'));
    expect(named(after, 'Hooks').text).toBe(TEXT.replace('crosses', 'crawles'));
    expect(after.frames).toBe(map.frames);
  });

  it('refuses what would undo a link from outside it, and matches that are out of date', () => {
    expect(applyEdit(map, replaceHits(find('to '), '\\')).refused).toMatch(/link .* “Hooks”/);
    const stale = replaceHits(find('crosses'), 'goes');
    expect(applyEdit(edited(map, stale), stale).refused).toMatch(/has changed/);
  });

  it('leaves every link and picture leading where it did, whatever is typed', () => {
    const typed = fc
      .array(fc.constantFrom(...'[]|\\`!()"#/ e', 'Oss', 'Gate', 'Den'), { maxLength: 3 })
      .map((parts) => parts.join(''));
    const targets = (on) => allLinks(on).flatMap(({ id }) => id ?? []);
    const property = fc.property(typed, typed, (words, replacement) => {
      const after = applyEdit(map, replaceHits(find(words), replacement)).map;
      expect(targets(after)).toEqual(expect.arrayContaining(targets(map)));
      expect(pictureMarksIn(Object.values(after.chapters)[0].text)).toContainEqual(
        expect.objectContaining({ source: 'oss1', forPlayers: true }),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
