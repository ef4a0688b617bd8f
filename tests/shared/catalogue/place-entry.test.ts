import { describe, expect, it } from 'vitest';
import { findEntry } from '../../../shared/catalogue/catalogue';
import { entriesIn } from '../../../shared/catalogue/entries-in';
import { placeEntry } from '../../../shared/catalogue/place-entry';
import { applyEdit } from '../../../shared/edits/edit';
import { edited, mapWith, named } from '../../support/maps';

const wasp = {
  name: 'Gate wasp',
  level: 4,
  health: 15,
  armor: 2,
  notes: 'Cross.',
  look: 'Striped',
  motive: 'Spite',
  intrusions: 'It calls the swarm.',
  details: [{ label: 'Combat', text: 'Stings.' }],
};
const before = mapWith(
  {
    nodes: { Market: ['Gate', 'Well'] },
    barriers: [['Gate', 'Well', { name: 'Door', hazard: { text: 'Bite: It snaps.', damage: 8 } }]],
  },
  (add, id) => add('occupants', { ...wasp, frame: id('Gate') }),
);
const put = (id, name) => placeEntry(findEntry(id), named(before, name).id, 'seed');

describe('placing an entry', () => {
  it('puts each kind where it belongs', () => {
    const map = edited(
      before,
      put('creature.injine', 'Well'),
      put('voice.codec', 'Market'),
      put('cypher.saver', 'Gate wasp'),
      put('quality.abrasion', 'Gate'),
      put('hazard.lash', 'Door'),
      put('glitch.discharge', 'Well'),
    );
    expect(named(map, 'Injine')).toMatchObject({ frame: named(map, 'Well').id, health: 6 });
    expect(named(map, 'Market').voice).toBe('Codec');
    expect(named(map, 'Saver')).toMatchObject({
      carrier: named(map, 'Gate wasp').id,
      levelFormula: '1d6 + 2',
    });
    expect(named(map, 'Gate').qualities).toMatchObject([{ kind: 'damage', damage: 3 }]);
    expect(named(map, 'Door').hazard.damagePerLevel).toBe(3);
    expect(named(map, 'Well').glitch.severity).toBe('major');
  });

  it('says where one that does not fit would go', () => {
    expect(applyEdit(before, put('hazard.alarm', 'Gate')).refused).toBe(
      '“Alarm” goes on a barrier or a conduit.',
    );
  });
});

describe('keeping the GM’s own', () => {
  it('gives a creature back whole', () => {
    const [entry] = entriesIn(named(before, 'Gate wasp'));
    const map = edited(before, placeEntry(entry, named(before, 'Well').id, ''));
    expect(Object.values(map.occupants)).toMatchObject([wasp, wasp]);
  });

  it('offers a hazard that they wrote, but not one from the catalogue', () => {
    expect(entriesIn(named(before, 'Door'))).toMatchObject([
      { name: 'Bite', description: 'It snaps.', damage: 8 },
    ]);
    expect(entriesIn(named(edited(before, put('hazard.lash', 'Door')), 'Door'))).toEqual([]);
  });
});
