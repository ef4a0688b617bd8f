import { describe, expect, it } from 'vitest';
import { copyElements } from '../../../shared/edits/copy';
import { deleteElements } from '../../../shared/edits/delete';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { importInto } from '../../../shared/import/import-into';
import { describeMatch, matchIncoming } from '../../../shared/import/match';
import { isAsMade } from '../../../shared/model/fingerprint';
import { allElements, emptyMap } from '../../../shared/model/map';
import {
  canvasMap,
  DONJON_PICTURE,
  donjonDungeon,
  OUTLINE,
  TRIZBORT,
  watabouDungeon,
} from '../../support/foreign-maps';
import { expectWhole } from '../../support/invariants';
import { overlapsIn } from '../../support/layout-quality';
import { edited, mapWith, named } from '../../support/maps';
import { all, barriersOf, imported, namesOf } from './support';

const own = mapWith({ nodes: { Home: ['Hearth', 'Porch'] }, barriers: [['Hearth', 'Porch']] });
const change = (id, fields) => ({
  label: 'Change',
  apply: (map) => void Object.assign(map.frames[id], fields),
});

describe('importing into a map', () => {
  it.each([
    [OUTLINE],
    [watabouDungeon()],
    [donjonDungeon(DONJON_PICTURE)],
    [canvasMap()],
    [TRIZBORT],
  ])('adds source %# beside what is there, once', (source) => {
    const incoming = imported(source);
    const once = edited(own, importInto(incoming));
    expect(allElements(once)).toHaveLength(
      allElements(own).length + allElements(incoming.map).length,
    );
    expect(allElements(once)).toEqual(expect.arrayContaining(allElements(own)));
    expect(overlapsIn(once)).toEqual([]);
    expectWhole(once);
    expect(edited(once, importInto(imported(source)))).toBe(once);
    expect(edited(incoming.map, importInto(imported(source)))).toBe(incoming.map);
  });

  it('gives a blank map the title and story, and otherwise keeps the story with the first node', () => {
    const story = 'A library that is dissolving.';
    expect(edited(emptyMap(), importInto(imported(OUTLINE)))).toMatchObject({
      title: 'The Salt Archive',
      notes: story,
    });
    expect(named(edited(own, importInto(imported(OUTLINE))), 'Reading Rooms').notes).toBe(story);
  });
});

describe('importing a later version of the same source', () => {
  const first = imported(OUTLINE).map;
  const refined = edited(
    first,
    change(named(first, 'Porch').id, { name: 'Stoop', notes: 'Mine.' }),
    deleteElements([named(first, 'Stacks').id]),
  );
  const later = imported(
    OUTLINE.replace('Brine drips', 'Ink drips')
      .replace(
        '### Stacks (x40)',
        "### Annex\n- barrier: Porch (key: Keeper's Tally)\n#### Cupboard\n### Stacks (x40)\n- item: New shelf",
      )
      .concat('- conduit: Well\n## Well (level 2)\n### Bottom'),
  );

  it('adds what is new, changes nothing, and leaves deleted things deleted', () => {
    const map = edited(refined, importInto(later));
    expect(allElements(map).filter((each) => !('order' in each))).toEqual(
      expect.arrayContaining(allElements(refined).filter((each) => !('order' in each))),
    );
    expect(namesOf(map, 'frames').slice(4)).toEqual(['Annex', 'Bottom', 'Cupboard']);
    expect(barriersOf(map).slice(2)).toEqual(['Annex - Stoop locked', 'Cupboard - Annex closed']);
    expect(namesOf(map, 'items')).toEqual(['Dry ink']);
    expect(named(map, 'Annex').number).toBe(5);
    expect(overlapsIn(map)).toEqual([]);
    expectWhole(map);
    expect(describeMatch(matchIncoming(refined, later))).toMatch(
      /7 of its.*stays deleted.*changed in the source \(1\)/,
    );
    expect(edited(map, importInto(later))).toBe(map);
  });

  it('adds a second copy when asked, whose locks use its own keys', () => {
    const map = edited(first, importInto(imported(OUTLINE), { secondCopy: true }));
    expect(all(map, 'frames')).toHaveLength(10);
    expect(all(map, 'barriers').flatMap(({ keys }) => keys)).toEqual(Object.keys(map.keys));
  });

  it('starts afresh once all of it has been deleted', () => {
    const emptied = edited(first, deleteElements(Object.keys(first.nodes)));
    expect(namesOf(edited(emptied, importInto(imported(OUTLINE))), 'frames')).toEqual(
      namesOf(first, 'frames'),
    );
  });
});

it('takes chosen nodes from another project, and knows them again', () => {
  const other = mapWith({
    nodes: { North: ['Ice'], South: ['Sand'] },
    conduits: [['Ice', 'Sand']],
  });
  const { map, source } = imported(serialiseProject(projectOf(other)), 'other.datasphere');
  const some = edited(
    own,
    importInto({ map: copyElements(map, [named(map, 'South').id]), source }),
  );
  expect(namesOf(some, 'frames')).toEqual(['Hearth', 'Porch', 'Sand']);
  expect(isAsMade(named(some, 'Sand'))).toBe(false);
  expect(namesOf(edited(some, importInto({ map, source })), 'frames')).toEqual([
    'Hearth',
    'Porch',
    'Sand',
    'Ice',
  ]);
});
