import { describe, expect, it } from 'vitest';
import { checkMap } from '../../../shared/checks/check-map';
import { seededDice } from '../../../shared/dice/dice';
import { addElement, addFrame } from '../../../shared/edits/add';
import { applyEdit } from '../../../shared/edits/edit';
import { updateElements } from '../../../shared/edits/update';
import { addGenerated } from '../../../shared/generate/add-generated';
import { explorableEnd, exploreConduit } from '../../../shared/generate/explore';
import { generateMap } from '../../../shared/generate/generate';
import { pinField } from '../../../shared/generate/held';
import { aspectsOf, reroll, withRealRoll } from '../../../shared/generate/reroll';
import { isUnexplored } from '../../../shared/model/links';
import { framesOf, itemsWith, occupantsIn } from '../../../shared/model/lookup';
import { allElements, emptyMap, findElement } from '../../../shared/model/map';
import { referencesOf } from '../../../shared/model/references';
import { edited, mapWith, named } from '../../support/maps';

const all = Object.values;
const change = (id, fields) =>
  updateElements([id], 'Edit', (each) => void Object.assign(each, fields));
const real = (id, aspect, faces) => reroll(id, { seed: 'real', aspect, real: { [aspect]: faces } });

// Through the editor's own way in, which gives everything new ids.
const start = edited(
  emptyMap({ lastId: 500 }),
  addGenerated(generateMap({ seed: 'base', nodes: 3 }).value),
);
const [node] = all(start.nodes);
const [first, second, third] = framesOf(start, node.id);

describe('re-rolling a field', () => {
  it('changes that field of that frame and nothing else', () => {
    const map = edited(start, reroll(second.id, { seed: 'x', aspect: 'name' }));
    const { name, origin } = map.frames[second.id];
    expect(name).not.toBe(second.name);
    expect(map).toEqual({
      ...start,
      frames: { ...start.frames, [second.id]: { ...second, name, origin } },
    });
  });

  it('refuses what the GM typed, until it is unpinned', () => {
    const typed = edited(start, change(second.id, { name: 'Mine' }));
    const again = reroll(second.id, { seed: 'x', aspect: 'name' });
    expect(applyEdit(typed, again).refused).toContain('your own work');
    expect(
      edited(typed, pinField(second.id, 'name', false), again).frames[second.id].name,
    ).not.toBe('Mine');
  });

  it('follows real dice, and shows them', () => {
    const map = edited(
      start,
      real(second.id, 'valuables', [15, 2, 42, 3, 100, 6]),
      real(second.id, 'creature', [1, 7, 2]),
      real(second.id, 'features', [96]),
    );
    expect(itemsWith(map, second.id).map(({ name, level }) => [name, level])).toEqual([
      ['Frame needle', 4],
      ['Youthener', 10],
    ]);
    expect(occupantsIn(map, second.id)).toMatchObject([
      { name: 'Protocol worm', count: 3, level: 3 },
    ]);
    expect(map.frames[second.id].readAloud).toContain('You are falling.');

    const creature = aspectsOf(map, map.frames[second.id]).find(({ id }) => id === 'creature');
    expect(creature.rolls.map(({ outcome }) => outcome)).toEqual([
      'A creature',
      'Protocol worm',
      '3 of them',
    ]);
    expect(withRealRoll(creature, 1, [9])).toEqual({ creature: [1, 9] });
  });

  it.each([
    [[6, 1], 5],
    [[6, 2], 6],
    [[6, 5], 9],
    [[6, 6, 3], 11],
  ])('counts frames from %j as %i', (faces, count) => {
    const book = generateMap({ seed: 'book', byTheBook: true }).value;
    const [{ id }] = all(book.nodes);
    const map = edited(book, real(id, 'frames', faces));
    expect(map.nodes[id].origin.rolls.findLast(({ field }) => field === 'frames').outcome).toBe(
      `${count} frames`,
    );
    expect(framesOf(map, id)).toHaveLength(count);
  });

  it('makes a key for a quality that needs one, and takes it away with the quality', () => {
    const tolled = edited(start, real(third.id, 'qualities', [1, 12]));
    const { unlessKey } = tolled.frames[third.id].qualities[0];
    expect(tolled.keys[unlessKey].frame).toBe(first.id);
    expect(edited(tolled, real(third.id, 'qualities', [20])).keys[unlessKey]).toBeUndefined();
  });

  it('keeps damage that goes by level in step with a re-rolled level', () => {
    const map = edited(start, real(third.id, 'qualities', [1, 13]), real(node.id, 'level', [6]));
    expect(map.frames[third.id].qualities[0].damage).toBe(7);
  });

  it.each([
    [16, { ends: [{ flow: 'departure' }, { flow: 'arrival' }] }],
    [17, { damage: 'bouncing' }],
    [18, { ends: [{}, {}, { beyond: 'unexplored' }] }],
    [19, { damage: 'hurting' }],
    [20, { ends: [{ lock: { guarded: true } }, {}] }],
  ])('gives a conduit the kind of a %i, still attached', (face, kind) => {
    const { id, ends } = all(start.conduits).find((conduit) => !conduit.ends.some(isUnexplored));
    const conduit = edited(start, real(id, 'ends', [face])).conduits[id];
    expect(conduit).toMatchObject(kind);
    expect(conduit.ends.slice(0, 2).map(({ frame }) => frame)).toEqual(
      ends.map(({ frame }) => frame),
    );
  });
});

describe('re-rolling a node', () => {
  it('keeps what is pinned, typed, added, moved or linked to', () => {
    const last = framesOf(start, node.id).at(-1);
    const stocked = edited(
      start,
      real(second.id, 'creature', [1, 3]),
      real(last.id, 'valuables', [20]),
    );
    const [[creature], [artifact]] = [occupantsIn(stocked, second.id), itemsWith(stocked, last.id)];
    const mine = edited(
      stocked,
      change(node.id, { name: 'My node' }),
      pinField(node.id, 'level', true),
      change(second.id, { pinned: true }),
      change(third.id, { readAloud: 'My words', notes: `See [[${first.name}]].` }),
      change(artifact.id, { frame: third.id }),
      addElement('occupants', { name: 'Oss', frame: last.id }),
      addFrame(node.id, { name: 'My cell' }, third.id),
    );
    let map = mine;
    for (const seed of 'abcdef') map = edited(map, reroll(node.id, { seed }));

    expect(map.nodes[node.id]).toMatchObject({ name: 'My node', level: node.level });
    expect(map.nodes[node.id].theme).not.toBe(node.theme);
    for (const id of [
      second.id,
      creature.id,
      artifact.id,
      named(mine, 'Oss').id,
      all(mine.barriers).at(-1).id,
    ])
      expect(findElement(map, id)).toEqual(findElement(mine, id));
    expect(map.frames[third.id].readAloud).toBe('My words');
    expect(map.frames[third.id].features).not.toEqual(third.features);
    expect(map.frames[first.id].name).toBe(first.name);
    expect(named(map, 'My cell').node).toBe(node.id);
  });

  it('refuses a pinned one', () => {
    const { refused } = applyEdit(
      edited(start, change(node.id, { pinned: true })),
      reroll(node.id, { seed: 'x' }),
    );
    expect(refused).toBe(`“${node.name}” is pinned. Unpin it to re-roll it.`);
  });

  it('fills out a node drawn by hand, and keeps all that was drawn', () => {
    const drawn = mapWith({ nodes: { Market: ['Gate', 'Stall'] }, barriers: [['Gate', 'Stall']] });
    const map = edited(drawn, reroll(named(drawn, 'Market').id, { seed: 'fill' }));
    expect(named(map, 'Market').level).toBe(3);
    expect(named(map, 'Gate')).toMatchObject({
      position: named(drawn, 'Gate').position,
      features: [expect.any(String)],
    });
    expect(map.barriers).toHaveProperty(Object.keys(drawn.barriers)[0]);
    expect(all(map.frames).length).toBeGreaterThan(3);
  });
});

it('leaves a sound adventure, with its nodes still joined, after any run of re-rolls and exploring', () => {
  const joins = (map) =>
    all(map.conduits).flatMap(({ id, ends }) =>
      ends.filter((end) => !isUnexplored(end)).length > 1
        ? ends.flatMap(({ frame }) => (frame ? [`${id} ${frame}`] : []))
        : [],
    );
  for (let run = 0; run < 12; run++) {
    const dice = seededDice(`run ${run}`);
    let map = generateMap({ seed: dice.seed, nodes: 1 + (run % 3) }).value;
    for (let step = 0; step < 8; step++) {
      const seed = `${run} ${step}`;
      const stubs = all(map.conduits).filter((conduit) => explorableEnd(conduit) >= 0);
      const target = dice.pick(all(dice.chance(0.6) ? map.nodes : map.frames));
      const aspect = dice.chance(0.5) ? dice.pick(aspectsOf(map, target)).id : undefined;
      const before = joins(map);
      map = edited(
        map,
        stubs.length > 0 && dice.chance(0.25)
          ? exploreConduit(dice.pick(stubs).id, { seed })
          : reroll(target.id, { seed, aspect }),
      );

      expect(joins(map)).toEqual(expect.arrayContaining(before));
      expect(
        allElements(map)
          .flatMap(referencesOf)
          .filter(({ target: id }) => !findElement(map, id)),
      ).toEqual([]);
      const problems = checkMap(map).filter(
        ({ severity, rule }) => severity !== 'note' || rule === 'no-key',
      );
      expect(problems.map(({ message }) => `${seed}: ${message}`)).toEqual([]);
      expect(all(map.frames).filter(({ goal }) => goal)).toHaveLength(1);
    }
  }
});
