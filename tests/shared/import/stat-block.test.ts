import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../shared/dice/dice';
import { addStatBlocks, readStatBlocks } from '../../../shared/import/stat-block/read-stat-blocks';
import { expectWhole } from '../../support/invariants';
import { edited, mapWith, named } from '../../support/maps';
import { mutationsOf } from '../../support/mutations';

const detail = (label, text) => ({ label, text });
const including = (...details) => expect.arrayContaining(details);

const LAYOUTS = {
  'creatures from a reference site': [
    'It sleeps in rounding errors.\n- Level:\n4 (12)\n- Motive:\nNeatness\n- Environment:\nLedgers (Other)\n- Health:\n18\n- Damage:\n3-10 points\n- Combat:\nIt bites.\nThen again.\n- Loot:\n- Source Book:\nA louder cousin.\n- Level:\n6 (18)\n- Motive:\nNoise\n- Health:\n30\n- Damage:\n6 points\n- Armor:\n2\n- Source Book:\n',
    [
      {
        name: '',
        notes: 'It sleeps in rounding errors.',
        level: 4,
        health: 18,
        damage: 3,
        details: including(
          detail('Damage', '3-10 points'),
          detail('Combat', 'It bites.\nThen again.'),
        ),
      },
      {
        notes: 'A louder cousin.',
        level: 6,
        health: 30,
        damage: 6,
        armor: 2,
        motive: 'Noise',
        details: [],
      },
    ],
  ],
  'a one-liner beside a full block': [
    'Gate wasp (2): level 4; health 15\n\nOSS 3 (9)\nA ferryman.\nMotive: Greed\nHealth: 12',
    [
      { name: 'Oss', level: 3, health: 12, notes: 'A ferryman.' },
      { name: 'Gate wasp', count: 2, level: 4, health: 15 },
    ],
  ],
  'creatures from a book': [
    'GM intrusion: The moth eats a memory.\nSALT MOTH 3 (9)\nA pale flier.\nMotive: Thirst Environment (datasphere and the real): Shelves Health: 12 Damage Inflicted: 4 points Armor: 0–5; grows as it feeds Modifications: Stealth as level 5 (15). Brine, page 123 Use: A nuisance.\nKEEPER OF INK\nIt never blinks. 7 (21) Motive: Order Dataform: A tall quill Datasphere Combat: It stabs.',
    [
      {
        name: 'Salt Moth',
        notes: 'A pale flier.',
        level: 3,
        health: 12,
        damage: 4,
        armor: 0,
        motive: 'Thirst',
        intrusions: 'The moth eats a memory.',
        details: including(
          detail('Environment (datasphere and the real)', 'Shelves'),
          detail('Use', 'A nuisance.'),
        ),
      },
      {
        name: 'Keeper of Ink',
        notes: 'It never blinks.',
        level: 7,
        details: including(detail('Datasphere Combat', 'It stabs.')),
      },
    ],
  ],
  'one-liners': [
    'Ink tick (3): level 2, stealth as\nlevel 6; health 15; Armor 1; bite inflicts 5 points of damage\nClerk: level 1, 2, or 3\nEcho: level variable; mimics as level 5\nOld tick: as ink tick, but health 20\nlevel 4 (12); health 8',
    [
      {
        name: 'Ink tick',
        count: 3,
        level: 2,
        health: 15,
        armor: 1,
        damage: 5,
        notes: 'stealth as level 6; bite inflicts 5 points of damage',
      },
      { name: 'Clerk', level: 1, notes: 'level 1, 2, or 3' },
      { name: 'Echo', notes: 'level variable; mimics as level 5' },
      { name: 'Old tick', health: 20, notes: 'as ink tick, but health 20' },
      { name: '', level: 4, health: 8, notes: '' },
    ],
  ],
  'cyphers from a reference site': [
    'Level: 1d6 + 2\nForm: A bead\nEffect: Roll for a mood.\nIt lasts an hour.\n01–50 Glad\n51–00 Grim\nLevel: 10\nEffect: Stops the rain.',
    [
      {
        name: '',
        kind: 'cypher',
        levelFormula: '1d6 + 2',
        details: [
          detail('Form', 'A bead'),
          detail('Effect', 'Roll for a mood.\nIt lasts an hour.\n01–50 Glad\n51–00 Grim'),
        ],
      },
      { name: '', levelFormula: '10', level: 10 },
    ],
  ],
  'items from a book': [
    'DRY INK Level: 9 (extreme) Usable (the real or the datasphere): A pot Effect: Unwrites a door. BRINE SLED Level: 1d6 + 1 Form (datasphere): A sled Effect: Slides. Modifications: Fast. Depletion: 1–2 in 1d6 (check daily)',
    [
      {
        name: 'Dry Ink',
        kind: 'cypher',
        level: 9,
        details: including(detail('Effect', 'Unwrites a door.')),
      },
      {
        name: 'Brine Sled',
        kind: 'vehicle',
        levelFormula: '1d6 + 1',
        depletion: '1–2 in 1d6 (check daily)',
      },
    ],
  ],
  'an artifact from a reference site': [
    'Hums near lies.\n- Level:\n1d6+3\n- Form:\nA fork\n- Depletion:\n1 × task difficulty in 1d20\n- Source Book:\n',
    [
      {
        kind: 'artifact',
        levelFormula: '1d6+3',
        depletion: '1 × task difficulty in 1d20',
        details: [detail('Form', 'A fork'), detail('Effect', 'Hums near lies.')],
      },
    ],
  ],
  'an artifact with no labels': [
    'Truth Fork\r\n1d6+3\r\nA fork\r\nHums near lies.\r\nAutomatic (when dropped)',
    [
      {
        name: 'Truth Fork',
        kind: 'artifact',
        depletion: 'Automatic (when dropped)',
        details: [detail('Form', 'A fork'), detail('Effect', 'Hums near lies.')],
      },
    ],
  ],
};

const read = (text) => readStatBlocks(text, seededDice('paste'));
const map = mapWith({ nodes: { Node: ['Hall'] } });

describe.each(Object.keys(LAYOUTS))('pasting %s', (layout) => {
  const [text, expected] = LAYOUTS[layout];

  it('fills in the entries', () => {
    expect(read(text).value.map(({ fields }) => fields)).toMatchObject(expected);
  });

  it('keeps every word of it, however it is damaged', () => {
    const labels = /level|health|damage|inflicted|armor|points?|depletion|source|book|loot/;
    const property = fc.property(mutationsOf(text), (damaged) => {
      const result = read(damaged);
      fc.pre(result.ok);
      const kept = JSON.stringify(result.value).toLowerCase();
      const words = damaged.toLowerCase().match(/[a-z]{3,}/g) ?? [];
      // A label with nothing after it is no text.
      expect(
        words.filter(
          (word) =>
            !kept.includes(word) &&
            !labels.test(word) &&
            !new RegExp(`${word}[^:\\n]*:`, 'i').test(damaged),
        ),
      ).toEqual([]);
      expectWhole(edited(map, addStatBlocks(result.value, named(map, 'Hall').id)));
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });
});

it('never takes a modification for the level', () => {
  expect(read('Echo: level variable; mimics as level 5').value[0].fields.level).toBeUndefined();
});

it('rolls an item’s level from its formula', () => {
  const levels = Array.from(
    { length: 60 },
    (_, seed) =>
      readStatBlocks('Level: 1d6 + 2\nEffect: Glows.', seededDice(`${seed}`)).value[0].fields.level,
  );
  expect([...new Set(levels)].sort()).toEqual([3, 4, 5, 6, 7, 8]);
});

it('says why prose, or too much text, is no stat block', () => {
  expect(read('The river rose to a new level.').reason).toMatch(/No level was found/);
  expect(read('Level: 1\n'.repeat(201)).reason).toMatch(/200 entries/);
  expect(read('a'.repeat(100_001)).reason).toMatch(/100000 characters/);
});
