import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../shared/dice/dice';
import { addStatBlocks, readStatBlocks } from '../../../shared/import/stat-block/read-stat-blocks';
import { expectWhole } from '../../support/invariants';
import { edited, mapWith, named } from '../../support/maps';
import { mutationsOf } from '../../support/mutations';
import { all, imported, namesOf, refusal } from './support';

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
      { name: 'Gate wasp', count: 2, level: 4, health: 15 },
      { name: 'Oss', level: 3, health: 12, notes: 'A ferryman.' },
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
        notes: 'bite inflicts 5 points of damage',
        details: [detail('Modifications', 'stealth as level 6')],
      },
      { name: 'Clerk', level: 1, notes: 'level 1, 2, or 3' },
      {
        name: 'Echo',
        notes: 'level variable',
        details: [detail('Modifications', 'mimics as level 5')],
      },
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
  'a one-liner with its damage in words': [
    'Reed heron: level 3; Armor 1; damage inflicted 5 points\nGuard: level 2; Armor 1 damage 4\n- **Clerk:** level 2; 8 health; Combat: runs away',
    [
      { name: 'Reed heron', armor: 1, damage: 5, notes: '' },
      { name: 'Guard', armor: 1, damage: 4 },
      { name: 'Clerk', health: 8, details: [detail('Combat', 'runs away')] },
    ],
  ],
  'one-liners with the level in brackets': [
    'Rain Pin (Level 4): Keeps the wearer dry for a day.\nGate wasp (level 2, health 9): stings.\nSpark Bead (level 1d6+2): Bursts. Depletion: 1 in 1d6',
    [
      {
        name: 'Rain Pin',
        kind: 'cypher',
        level: 4,
        details: [detail('Effect', 'Keeps the wearer dry for a day.')],
      },
      { name: 'Gate wasp', level: 2, health: 9, notes: 'stings.' },
      { name: 'Spark Bead', kind: 'artifact', levelFormula: '1d6+2', depletion: '1 in 1d6' },
    ],
  ],
  'creatures after an empty label, or with other labels than the last': [
    'Marsh Warden 4 (12)\nHealth: 14\n\nBog Queen 7 (21)\nShe rules the reeds.\nMotive: Tribute\nInteraction:\n\nMud Page\nHe runs her errands.\nMotive: Fear\nHealth: 6\nRain Pin\nLevel: 1d6\nEffect: Dries.',
    [
      { name: 'Marsh Warden', level: 4, health: 14, motive: '' },
      { name: 'Bog Queen', level: 7, motive: 'Tribute', details: [] },
      { name: 'Mud Page', health: 6, notes: 'He runs her errands.' },
      { name: 'Rain Pin', kind: 'cypher' },
    ],
  ],
  'a cypher with a table': [
    'Mood Lamp\nLevel: 1d6\nEffect: Sheds light.\nCOLOUR TABLE\n1-3 Red\n4-6 Green\n\nRain Pin\nLevel: 1d6 + 1\nEffect: Dries.\n\nSHADES\n| d6 | Effect |\n|---|---|\n| 1 | Grey |\nDry Ink\nLevel: 2\nEffect: Blots.',
    [
      {
        name: 'Mood Lamp',
        details: [detail('Effect', 'Sheds light.\nCOLOUR TABLE\n1-3 Red\n4-6 Green')],
      },
      {
        name: 'Rain Pin',
        details: [detail('Effect', 'Dries.\n\nSHADES\n| d6 | Effect |\n|---|---|\n| 1 | Grey |')],
      },
      { name: 'Dry Ink', notes: '' },
    ],
  ],
  'Markdown with headings for its parts': [
    '## Tin Heron\n\n**Level (Target Number)**: 4 (12)\n\n**Motive:** Sparks\n\n**modifications** Speed defense as level 5\n\n### Combat\n\nIt stabs twice.\n\n### Salvage\n\nA beak.\n\n### Wire Toad (Level 3)\nIt squats.\n- **Health:** 12',
    [
      {
        name: 'Tin Heron',
        level: 4,
        details: [
          detail('Modifications', 'Speed defense as level 5'),
          detail('Combat', 'It stabs twice.'),
          detail('Salvage', 'A beak.'),
        ],
      },
      { name: 'Wire Toad', level: 3, health: 12, notes: 'It squats.' },
    ],
  ],
  'a block in a quote': [
    '> ### Wire Toad 3 (9)\n> It squats on cables.\n> **Motive:** Warmth\n> **Health** 12 | **Armor** 2 | **Damage** 4',
    [
      {
        name: 'Wire Toad',
        level: 3,
        health: 12,
        armor: 2,
        damage: 4,
        motive: 'Warmth',
        notes: 'It squats on cables.',
        details: [],
      },
    ],
  ],
  'a PDF’s narrow column': [
    'SALT MOTH\n3 (9)\nA pale ﬂier that lives\nin shelves.\nMotive: Thirst\nDamage\nInflicted: Bite, 4 points\nModifications: Speed defense as\nlevel 4; stealth as level\n5.\nTactics: Flees.\nCombat: It has powers:\n• Armor: Grows scales.',
    [
      {
        name: 'Salt Moth',
        level: 3,
        damage: 4,
        notes: 'A pale flier that lives in shelves.',
        details: including(
          detail('Modifications', 'Speed defense as level 4; stealth as level 5.'),
          detail('Tactics', 'Flees.'),
          detail('Combat', 'It has powers:\n• Armor: Grows scales.'),
        ),
      },
    ],
  ],
  'a wiki’s box of stats': [
    'Tin Heron\nLevel\t4 (12)\nHealth\t15\nCombat\nIt stabs.\n\nWire Toad\nLevel\n3 (9)\nHealth\n12',
    [
      { name: 'Tin Heron', level: 4, health: 15, details: [detail('Combat', 'It stabs.')] },
      { name: 'Wire Toad', level: 3, health: 12 },
    ],
  ],
  'tables of stats': [
    '## Heron\n| Level | Health |\n|---|---|\n| 4 (12) | 15 |\n\n## Toad\n| | |\n|---|---|\n| **Level** | 3 |\n| Armor | 2 |',
    [
      { name: 'Heron', level: 4, health: 15, notes: '' },
      { name: 'Toad', level: 3, armor: 2, notes: '' },
    ],
  ],
  'a note with its level in front matter': [
    '---\ntitle: Wire Toad\nlevel: 3\n---\nIt squats.\n**Motive:** Warmth\n**Health:** 12',
    [{ name: 'Wire Toad', level: 3, health: 12 }],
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
    const labels =
      /level|health|damage|inflicted|armor|points?|depletion|source|book|loot|combat|motive|target|number/;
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

describe('a file of stat blocks', () => {
  it.each(Object.keys(LAYOUTS))('is read from %s, into one frame', (layout) => {
    const { map, format } = imported(LAYOUTS[layout][0]);
    const [frame, ...others] = all(map, 'frames');
    const entries = [...all(map, 'occupants'), ...all(map, 'items')];
    expect([format, others]).toEqual(['stat-blocks', []]);
    expect(entries.map((entry) => entry.frame)).toEqual(LAYOUTS[layout][1].map(() => frame.id));
  });

  it('takes its title and introduction from the first heading', () => {
    const { map } = imported('# Fen Life\nAll wet.\n## Creatures\n### Toad 3 (9)\nHealth: 12');
    expect(map).toMatchObject({ title: 'Fen Life', notes: 'All wet.' });
    expect(namesOf(map, 'occupants')).toEqual(['Toad']);
  });

  it.each([
    '## Vault (level 3)\n### Hall\nLevel: 3\nHealth: 9\n### Cell',
    '### Hall\nGuard: level 3; health 9',
    '## Vault (level 3)',
    '### 1. Hall\nLevel: 3\nHealth: 9',
    '### Hall\nLevel: 3\nHealth: 9\nExits: Cell',
    '## Cast\n### Hall\n- npc: Oss (level 3)\n  Motive: Greed',
  ])('is not a dungeon that has stats in its rooms: %j', (text) => {
    expect(imported(text).format).toBe('outline');
  });

  it('is refused past its limits', () => {
    expect(refusal('Toad: level 1\n'.repeat(5001))).toMatch(/more than 5000 stat blocks/);
    expect(refusal(`Level: 1\nEffect: ${'Glows.\n'.repeat(300_000)}`)).toMatch(
      /2000000 characters/,
    );
  });

  it('keeps every word, whatever layouts it mixes', () => {
    const entries = fc.array(fc.constantFrom(...Object.values(LAYOUTS).map(([text]) => text)), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.property(
      entries,
      fc.constantFrom('\n', '\n\n'),
      fc.nat(4),
      (texts, gap, offset) => {
        let count = offset;
        const text = texts
          .join(gap)
          .replace(/(?<=\p{L}\.)$/gmu, (end) => (++count % 2 ? ` Zq${count}z.` : end));
        const kept = JSON.stringify(read(text).value);
        expect((text.match(/Zq\d+z/g) ?? []).filter((word) => !kept.includes(word))).toEqual([]);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 150 });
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
