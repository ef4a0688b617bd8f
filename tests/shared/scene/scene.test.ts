import { describe, expect, it } from 'vitest';
import { place } from '../../../shared/edits/move';
import { overlaps } from '../../../shared/geometry/boxes';
import { arrange } from '../../../shared/layout/arrange';
import { legendOf } from '../../../shared/scene/legend';
import { drawView } from '../../../shared/scene/scene';
import { gmView } from '../../../shared/views/gm-view';
import { edited, mapWith, named } from '../../support/maps';
import { randomMap } from '../../support/random-map';

const draw = (map) => drawView(gmView(map)).depictions;
const depictionOf = (map, name) => draw(map).find(({ id }) => id === named(map, name).id);
const marksOf = (depiction, kind) => depiction.marks.filter((mark) => mark.kind === kind);

function clashesIn(map) {
  const labels = draw(map).flatMap(({ key, marks }) =>
    marks.filter(({ kind }) => kind === 'text' || kind === 'symbol').map((mark) => ({ key, mark })),
  );
  return labels.flatMap((a, index) =>
    labels
      .slice(index + 1)
      .filter((b) => a.key !== b.key && overlaps(a.mark.box, b.mark.box))
      .map((b) => `${a.key} / ${b.key}`),
  );
}

describe('the scene', () => {
  it('lets no label touch another on arranged maps', () => {
    for (let seed = 0; seed < 40; seed++) {
      const map = randomMap(seed);
      expect(clashesIn(edited(map, place(arrange(map)))), `seed ${seed}`).toEqual([]);
    }
  });

  it('keeps parallel barriers and their labels apart', () => {
    const barriers = ['closed', 'locked', 'wall'].map((state) => ['A', 'B', { state }]);
    const map = mapWith({ nodes: { Top: ['A', 'B'] }, barriers });
    const lines = draw(map)
      .filter(({ kind }) => kind === 'barrier')
      .map((depiction) => JSON.stringify(marksOf(depiction, 'line')[0].points));
    expect(new Set(lines).size).toBe(3);
    expect(clashesIn(map)).toEqual([]);
  });

  it('doubles the border of an entry frame, and draws conduits heavier than barriers', () => {
    const map = mapWith({
      nodes: { Top: ['A', 'B'], Low: ['C'] },
      barriers: [['A', 'B']],
      conduits: [['A', 'C']],
    });
    expect(['A', 'B'].map((name) => marksOf(depictionOf(map, name), 'box').length)).toEqual([2, 1]);
    const weightOf = (kind) =>
      marksOf(
        draw(map).find((depiction) => depiction.kind === kind),
        'line',
      )[0].weight;
    expect(weightOf('conduit')).toBeGreaterThan(2 * weightOf('barrier'));
  });

  it.each([false, true])('explains one-way links only where there is one (%s)', (oneWay) => {
    const nodes = { Top: ['A', 'B'], Low: ['C'] };
    const map = mapWith({ nodes, barriers: [['A', 'B', { oneWay }]], conduits: [['A', 'C']] });
    expect(legendOf(draw(map)).some(({ words }) => words === 'One way only')).toBe(oneWay);
  });

  it('keeps a long name inside its card', () => {
    const name = 'The Very Long Gallery of Every Forgotten Afternoon, Unbrokenwordthatgoesonandon';
    const { bounds, marks } = depictionOf(mapWith({ nodes: { Top: [name] } }), name);
    for (const { box } of marks) {
      expect(box.x).toBeGreaterThanOrEqual(bounds.x);
      expect(box.x + box.width).toBeLessThanOrEqual(bounds.x + bounds.width);
      expect(box.y + box.height).toBeLessThanOrEqual(bounds.y + bounds.height);
    }
  });
});
