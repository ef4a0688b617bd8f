import { describe, expect, it } from 'vitest';
import { checkMap } from '../../../shared/checks/check-map';
import { applyEdit } from '../../../shared/edits/edit';
import { exploreConduit } from '../../../shared/generate/explore';
import { centreOf, overlaps, union } from '../../../shared/geometry/boxes';
import { boxOf } from '../../../shared/layout/extents';
import { framesOf } from '../../../shared/model/lookup';
import { allElements, findElement } from '../../../shared/model/map';
import { mapWith, named } from '../../support/maps';

function explored(near = {}, far = {}, seed = 'deep') {
  const before = mapWith(
    { nodes: { Market: ['Gate', 'Well'] }, barriers: [['Gate', 'Well']] },
    (add, id) => {
      add('vertices', { frame: id('Gate') });
      add('conduits', { name: 'Shaft', ends: [{ frame: id('Well'), ...near }, far] });
    },
  );
  const { id } = named(before, 'Shaft');
  const { map, select } = applyEdit(before, exploreConduit(id, { seed }));
  return { before, map, conduit: map.conduits[id], node: map.nodes[select[0]] };
}

describe('exploring a conduit', () => {
  it('attaches a node of about the same level in free space, and changes nothing else', () => {
    const { before, map, conduit, node } = explored();
    expect(map.frames[conduit.ends[1].frame]).toMatchObject({ node: node.id, number: 1 });
    expect([2, 3, 4]).toContain(node.level);
    expect(overlaps(boxOf(map, node.id), boxOf(map, named(map, 'Market').id))).toBe(false);
    for (const element of allElements(before).filter(({ id }) => id !== conduit.id))
      expect(findElement(map, element.id)).toBe(element);
  });

  it('turns the node so that its first frame is in the half nearer the conduit', () => {
    for (const seed of 'abcdef') {
      const { map, conduit, node } = explored({}, {}, seed);
      const [from, entry] = conduit.ends.map(({ frame }) => centreOf(boxOf(map, frame)));
      const middle = centreOf(union(framesOf(map, node.id).map(({ id }) => boxOf(map, id))));
      for (const axis of 'xy')
        expect((entry[axis] - middle[axis]) * (from[axis] - middle[axis]) >= 0).toBe(true);
    }
  });

  it('strands nobody beyond a one-way conduit', () => {
    for (const seed of 'abcde') {
      const { map } = explored({ flow: 'departure' }, { flow: 'arrival' }, seed);
      expect(checkMap(map).filter(({ severity }) => severity !== 'note')).toEqual([]);
    }
  });

  it('gives the node the name that the GM had for that end', () => {
    expect(explored({}, { label: 'The Orchard' }).node.name).toBe('The Orchard');
  });

  it('follows one of a bundle and leaves the rest', () => {
    const { before, map, conduit, node } = explored({}, { beyond: 'bundle', label: 'dozens' });
    expect(conduit).toBe(before.conduits[conduit.id]);
    const { ends } = Object.values(map.conduits).at(-1);
    expect(ends.map(({ frame }) => map.frames[frame].node)).toEqual([
      named(map, 'Market').id,
      node.id,
    ]);
  });

  it('refuses one that is explored already', () => {
    const { map, conduit } = explored();
    expect(applyEdit(map, exploreConduit(conduit.id, { seed: 'x' })).refused).toBe(
      'That conduit has no unexplored end.',
    );
  });
});
