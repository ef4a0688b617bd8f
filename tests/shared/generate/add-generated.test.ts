import { describe, expect, it } from 'vitest';
import { checkMap } from '../../../shared/checks/check-map';
import { applyEdit } from '../../../shared/edits/edit';
import { addGenerated } from '../../../shared/generate/add-generated';
import { generateMap } from '../../../shared/generate/generate';
import { conduitsAt, framesOf } from '../../../shared/model/lookup';
import { mapWith, named } from '../../support/maps';

function joined(seed, far?) {
  const before = mapWith(
    { nodes: { Market: ['Gate', 'Well'] }, barriers: [['Gate', 'Well']] },
    (add, id) => {
      add('vertices', { frame: id('Gate') });
      if (far) add('conduits', { ends: [{ frame: id('Well') }, far] });
    },
  );
  const well = named(before, 'Well').id;
  const generated = generateMap({ seed, nodes: 3, joined: true }).value;
  const { map, select } = applyEdit(before, addGenerated(generated, well));
  return { map, nodes: select, ways: conduitsAt(map, well) };
}

describe('nodes generated beyond a frame', () => {
  it.each(['ash', 'brine', 'cinder', 'dew'])('are reached from it, with no warning: %s', (seed) => {
    const { map, nodes, ways } = joined(seed);
    expect(nodes).toHaveLength(3);
    expect(ways.map(({ ends }) => ends[1].frame)).toEqual([framesOf(map, nodes[0])[0].id]);
    expect(Object.values(map.vertices).filter(({ notes }) => /way in/.test(notes))).toEqual([]);
    expect(checkMap(map).filter(({ severity }) => severity !== 'note')).toEqual([]);
  });

  it('take the unexplored conduit that is there, unless the GM has said where it leads', () => {
    expect(joined('ash', {}).ways).toHaveLength(1);
    const { ways } = joined('ash', { label: 'The Moon' });
    expect(ways.map(({ ends }) => ends[1].label)).toEqual(['The Moon', '']);
  });
});
