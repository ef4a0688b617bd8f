import { describe, expect, it } from 'vitest';
import { checkMap } from '../../../shared/checks/check-map';
import { describeElement } from '../../../shared/describe/describe';
import { seededDice } from '../../../shared/dice/dice';
import { addFrame } from '../../../shared/edits/add';
import { copyElements } from '../../../shared/edits/copy';
import { deleteElements } from '../../../shared/edits/delete';
import { applyEdit, inOneStep } from '../../../shared/edits/edit';
import { insertFragment } from '../../../shared/edits/insert-fragment';
import { moveFramesInto, moveThingsTo } from '../../../shared/edits/move';
import { renumberInWalkingOrder, setFrameNumber } from '../../../shared/edits/numbers';
import { pasteCut } from '../../../shared/edits/paste-cut';
import { listFramesIn, listInStory } from '../../../shared/edits/reorder';
import { restoreMap } from '../../../shared/edits/restore';
import { renameElement, updateElements, updateHeader } from '../../../shared/edits/update';
import { addGenerated } from '../../../shared/generate/add-generated';
import { generateMap } from '../../../shared/generate/generate';
import { reroll } from '../../../shared/generate/reroll';
import { importInto } from '../../../shared/import/import-into';
import { followLink, spellLink } from '../../../shared/model/link-targets';
import { allElements, emptyMap, findElement } from '../../../shared/model/map';
import { allLinks, linkersTo } from '../../../shared/model/wiki-links';
import { linkedMap, LINK_NAMES } from '../../support/linked-map';
import { edited, named } from '../../support/maps';
import { mapOf } from '../../support/table';
import { imported } from '../import/support';

const ids = (map, ...collections) => collections.flatMap((each) => Object.keys(map[each]));
const NAMED = ['nodes', 'frames', 'chapters', 'occupants', 'keys', 'items'];
const targetsFrom = (map, owner) =>
  allLinks(map)
    .filter(({ from }) => from === owner)
    .map(({ id }) => id);

/** Each link that led somewhere still does, or leads nowhere if that is gone. */
function expectLinksKept(before, after, what) {
  for (const owner of new Set(allLinks(before).map(({ from }) => from))) {
    if (owner && !findElement(after, owner)) continue;
    const now = targetsFrom(after, owner);
    for (const [index, id] of targetsFrom(before, owner).entries())
      if (id) expect(now[index], `${what}, in ${owner}`).toBe(findElement(after, id)?.id);
  }
}

const SOURCE = '# Wing\n## Hall (L1)\n### Hall\n[[Hall]] [[Yard]]\n- key: Hall\n### Yard';
const generated = generateMap({ seed: 'links', nodes: 1 }).value;

const rename = (map, dice) => renameElement(dice.pick(ids(map, ...NAMED)), dice.pick(LINK_NAMES));
const reorder = (map, dice) =>
  listInStory([dice.pick(ids(map, 'nodes', 'chapters'))], dice.pick(ids(map, 'nodes')));
const EDITS = {
  rename,
  reorder,
  'several at once': (map, dice) =>
    inOneStep('Several', [rename(map, dice), reorder(map, dice), rename(map, dice)]),
  add: (map, dice) => addFrame(dice.pick(ids(map, 'nodes')), { name: dice.pick(LINK_NAMES) }),
  move: (map, dice) =>
    moveFramesInto([dice.pick(ids(map, 'frames'))], dice.pick(ids(map, 'nodes', 'frames'))),
  carry: (map, dice) => moveThingsTo(ids(map, 'keys', 'occupants'), dice.pick(ids(map, 'frames'))),
  list: (map, dice) =>
    listFramesIn(dice.pick(ids(map, 'nodes')), [dice.pick(ids(map, 'frames'))], undefined),
  number: (map, dice) => setFrameNumber(dice.pick(ids(map, 'frames')), dice.die(4)),
  renumber: (map) => renumberInWalkingOrder(ids(map, 'nodes')),
  delete: (map, dice) => deleteElements([dice.pick(ids(map, ...NAMED.slice(1)))]),
  duplicate: (map, dice) =>
    insertFragment(copyElements(map, [dice.pick(ids(map, ...NAMED))]), {
      into: dice.pick(ids(map, 'nodes')),
    }),
  import: (_, dice) =>
    importInto(imported(`${SOURCE}\n${'### Yard\n[[Hall]]\n'.repeat(dice.die(3))}`)),
  generate: () => addGenerated(generated),
  reroll: (map, dice) => reroll(dice.pick(ids(map, 'nodes', 'frames')), { seed: 'again' }),
};

describe('a link', () => {
  it('is neither broken nor led elsewhere by any edit', () => {
    for (let seed = 0; seed < 20; seed++) {
      const dice = seededDice(`edits ${seed}`);
      let map = linkedMap(seed);
      for (const what of dice.shuffle(Object.keys(EDITS))) {
        const after = applyEdit(map, EDITS[what](map, dice)).map;
        expectLinksKept(map, after, `${what}, seed ${seed}`);
        map = after;
      }
    }
  });

  it('leads where it did after a cut, a renaming and a paste elsewhere', () => {
    for (let seed = 0; seed < 60; seed++) {
      const [dice, before] = [seededDice(`cut ${seed}`), linkedMap(seed)];
      const after = edited(before, deleteElements([dice.pick(ids(before, ...NAMED))]));
      const place = {
        into: dice.pick(ids(after, 'nodes')),
        frame: dice.pick(ids(after, 'frames')),
      };
      const pasted = edited(after, rename(after, dice), pasteCut({ before, after }, place));
      expectLinksKept(before, pasted, `seed ${seed}`);
    }
  });

  it('means what it did in a backup that is restored', () => {
    const earlier = mapOf('[[Hall]]\n## N\n### Hall\n### Yard');
    const [hall, yard] = ids(earlier, 'frames');
    const swapped = edited(
      earlier,
      renameElement(hall, 'Old'),
      renameElement(yard, 'Hall'),
      updateHeader('Write', (header) => void (header.notes = '[[Hall]]')),
    );
    expect(edited(swapped, restoreMap(earlier))).toEqual(earlier);
  });

  it('in a copy leads to the copy of what was copied with it, and else to the original', () => {
    const map = mapOf('## N\n### Hall\n[[yard]] [[Far]]\n### Yard\n## M\n### Far');
    const copied = edited(map, insertFragment(copyElements(map, [named(map, 'N').id])));
    const [hall, yard] = Object.values(copied.frames).slice(-2);
    expect(hall.notes).toBe('[[yard]] [[Far]]');
    expect(targetsFrom(copied, hall.id)).toEqual([yard.id, named(map, 'Far').id]);
  });

  it('in an import leads to what came with it, though the map has the same names', () => {
    const map = mapOf('## Hall\n### Hall\n### Yard');
    const joined = edited(map, importInto(imported(`${SOURCE}\n## Far (L1)\n[[Yard]]`)));
    const yard = ids(joined, 'frames').at(-1);
    expect(linkersTo(joined, yard)).toEqual([named(joined, 'Far').id, ids(joined, 'frames')[2]]);
  });

  it('keeps a re-roll from throwing away what it leads to', () => {
    const start = edited(emptyMap(), addGenerated(generateMap({ seed: 'kept', nodes: 2 }).value));
    const things = allElements(start).filter(({ name }) => name);
    const notes = things.map(({ id }) => `[[${spellLink(start, id, undefined)}]]`).join();
    const linked = edited(
      start,
      updateHeader('Write', (header) => void (header.notes = notes)),
    );
    const rolled = ids(linked, 'nodes', 'frames').reduce(
      (map, id) => applyEdit(map, reroll(id, { seed: 'again' })).map,
      linked,
    );
    expect(rolled).not.toEqual(linked);
    expect(targetsFrom(rolled, undefined)).toEqual(things.map(({ id }) => id));
  });

  it('to what is deleted is reported, and is not taken over by a namesake', () => {
    const map = mapOf('[[Hall]] [[Yard]]\n## N\n### Hall\n### Hall\n### Yard');
    const after = edited(map, deleteElements([named(map, 'Hall').id, named(map, 'Yard').id]));
    const problems = checkMap(after).filter(({ rule }) => rule === 'broken-link');
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('led to a “Hall” that is no longer on the map'),
      expect.stringContaining('names “Yard”'),
    ]);
  });

  it('in a fact leads to the same thing for a reader who does not know whose it is', () => {
    const map = mapOf('## N\n### Hall\n## M\n### Hall\n### Yard\n[[Hall]]');
    const { value } = describeElement(map, named(map, 'Yard')).facts.find(
      ({ topic }) => topic === 'prose',
    );
    expect(followLink(map, value.slice(2, -2), undefined).id).toBe(ids(map, 'frames')[1]);
  });

  it('is not followed again while another text is typed in', () => {
    const map = mapOf('## N\n### Hall\n[[Yard]]\n### Yard');
    const typed = edited(
      map,
      updateElements([named(map, 'Yard').id], 'Type', (frame) => void (frame.notes = 'Wet.')),
    );
    expect(allLinks(typed)[0]).toBe(allLinks(map)[0]);
  });
});
