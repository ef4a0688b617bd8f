import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../shared/dice/dice';
import { place } from '../../../shared/edits/move';
import { updateElements } from '../../../shared/edits/update';
import { arrange, arrangeMap } from '../../../shared/layout/arrange';
import { fitArrangement } from '../../../shared/layout/fit-arrangement';
import { worldPosition } from '../../../shared/layout/extents';
import { SEAT } from '../../../shared/layout/metrics';
import { overlapsIn, qualityOf } from '../../support/layout-quality';
import { buildMap, edited, mapWith, named } from '../../support/maps';
import { randomMap, randomTree } from '../../support/random-map';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe('laying out a tree with a fifth more links', () => {
  it('at 12 frames, seldom crosses, goes through no box, and has the shape of a page', () => {
    const results = seeds(40).map((seed) => qualityOf(arrangeMap(randomTree(seed, 12))));
    expect(
      results.reduce((sum, { crossings }) => sum + crossings, 0) / results.length,
    ).toBeLessThan(1);
    expect(results.filter(({ throughBoxes, aspect }) => throughBoxes > 0 || aspect > 1.5)).toEqual(
      [],
    );
  });

  it.each(seeds(2))(
    'at 60 frames, crosses at most 8 times (seed %i)',
    (seed) => {
      expect(qualityOf(arrangeMap(randomTree(seed, 60))).crossings).toBeLessThanOrEqual(8);
    },
    30_000,
  );
});

describe('layout', () => {
  it('overlaps nothing, at any size or nesting', () => {
    for (const map of [
      ...seeds(25).map((seed) => randomMap(seed, { nodes: 6 })),
      randomTree(1, 600),
    ]) {
      expect(overlapsIn(arrangeMap(map))).toEqual([]);
    }
  }, 30_000);

  it('gives the same result again, wherever things were', () => {
    const once = arrangeMap(randomMap(3));
    expect(arrangeMap(once)).toEqual(once);
    expect(edited(once, place(arrange(once)))).toBe(once);
  });

  it('leaves a pinned frame where it is on the map', () => {
    for (const seed of seeds(15)) {
      const laidOut = arrangeMap(randomMap(seed));
      const id = Object.keys(laidOut.frames).at(-1);
      const before = edited(
        laidOut,
        updateElements([id], 'Pin', (frame) =>
          Object.assign(frame, { pinned: true, position: { x: 900, y: -700 } }),
        ),
      );
      const after = edited(before, place(arrange(before)));
      expect(worldPosition(after, id)).toEqual(worldPosition(before, id));
      expect(overlapsIn(after)).toEqual([]);
    }
  });

  it('moves only the selection, to beside what it is linked to', () => {
    const before = mapWith({ nodes: { A: ['a', 'b', 'c', 'd', 'e'] }, barriers: [['a', 'e']] });
    const { id } = named(before, 'e');
    const after = edited(before, place(arrange(before, [id])));
    expect({ ...after, frames: { ...after.frames, [id]: before.frames[id] } }).toEqual(before);
    expect(
      Math.hypot(after.frames[id].position.x, after.frames[id].position.y),
    ).toBeLessThanOrEqual(264);
  });

  it('moves a node aside when arranging it makes it cover another', () => {
    const before = mapWith({ nodes: { A: [...'abcdefghijkl'], B: ['z'] } });
    const after = edited(before, place(arrange(before, [named(before, 'A').id])));
    expect(overlapsIn(after)).toEqual([]);
    expect(named(after, 'B')).toBe(named(before, 'B'));
  });
});

describe('fitting a source’s arrangement', () => {
  const drawn = (points) =>
    buildMap((add) => {
      const node = add('nodes', { level: 1 }).id;
      for (const position of points) add('frames', { node, position });
    });

  it('keeps what lies left of and above what', () => {
    const [a, b, c] = Object.values(
      fitArrangement(
        drawn([
          { x: 0, y: 0 },
          { x: 3, y: 0 },
          { x: 3, y: 90 },
        ]),
      ).frames,
    ).map(({ position }) => position);
    expect([a.x < b.x, a.y === b.y, b.x === c.x, b.y < c.y]).toEqual([true, true, true, true]);
  });

  it('draws a staircase of boxes together, since its steps do not face each other', () => {
    const steps = seeds(9).map((step) => ({ x: step, y: step }));
    const xs = Object.values(fitArrangement(drawn(steps)).frames).map(({ position }) => position.x);
    expect(xs).toEqual(xs.toSorted((a, b) => a - b));
    expect(xs[8] - xs[0]).toBeLessThan(8 * SEAT.width);
  });

  it('parts boxes that crowd or coincide', () => {
    const dice = seededDice('crowd');
    expect(
      overlapsIn(
        fitArrangement(drawn(seeds(150).map(() => ({ x: dice.die(14), y: dice.die(14) })))),
      ),
    ).toEqual([]);
  });
});
