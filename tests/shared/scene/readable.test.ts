import { describe, expect, it } from 'vitest';
import { inflate, overlaps } from '../../../shared/geometry/boxes';
import { LEAST_TEXT, readableAt } from '../../../shared/scene/readable';
import { smallAdventures } from '../../support/adventures';
import { draw, wordsOf } from '../../support/drawings';
import { mapWith } from '../../support/maps';

const shownAt = (map, zoom) =>
  readableAt(
    draw(map).flatMap((owner) => owner.labels.map((label) => ({ label, owner }))),
    [],
    zoom,
  );

describe('labels on screen', () => {
  const map = smallAdventures(4).at(-1);

  it.each([0.1, 0.15, 0.3, 0.5])('are large enough to read, and apart, at a zoom of %f', (zoom) => {
    const shown = shownAt(map, zoom);
    expect(shown.filter(({ entry }) => entry.owner.kind === 'node')).toHaveLength(
      Object.keys(map.nodes).length,
    );
    for (const [index, { entry, label, box, scale }] of shown.entries()) {
      const sizes = label.marks
        .flatMap(({ size }) => size ?? [])
        .map((size) => size * scale * zoom);
      if (entry.owner.kind === 'frame' || entry.owner.kind === 'node')
        expect(Math.min(...sizes)).toBeGreaterThan(LEAST_TEXT - 0.01);
      for (const other of shown.slice(index + 1))
        expect(overlaps(inflate(box, 0, -2.1 / zoom), other.box)).toBe(false);
    }
  });

  it('all stand where the scene put them from near at hand, and are fewer from far out', () => {
    const all = draw(map).flatMap(({ labels }) => labels);
    expect(shownAt(map, 1).map(({ box }) => box)).toEqual(all.map(({ box }) => box));
    expect(shownAt(map, 0.1)).toHaveLength(Object.keys(map.nodes).length);
  });

  it('keep a goal’s name where most others have to go', () => {
    const rooms = Array.from({ length: 60 }, (_, at) => `Chamber number ${at}`);
    const row = mapWith(
      { nodes: { Top: rooms } },
      (_, id, built) => (built.frames[id(rooms[37])].goal = true),
    );
    const words = shownAt(row, 0.02).map(({ label }) => wordsOf({ labels: [label] }));
    expect(words).toContain(rooms[37]);
    expect(words.length).toBeLessThan(25);
  });
});
