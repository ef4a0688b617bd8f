import { describe, expect, it } from 'vitest';
import { expectWhole } from '../../support/invariants';
import { named } from '../../support/maps';
import { all, barriersOf, conduitsOf, imported, namesOf } from './support';

function read(...lines) {
  const result = imported(lines.join('\n'), 'key.md');
  expectWhole(result.map);
  return result;
}

function folder(files) {
  const notes = Object.entries(files).map(([path, text]) => ({ path, text }));
  const result = imported('', 'Vault', { notes });
  expectWhole(result.map);
  return result;
}

const roomsOf = ({ map }) => all(map, 'frames').map(({ number, name }) => `${number} ${name}`);
const offered = ({ review }) => review.mentions.map(({ from, to }) => `${from} ~ ${to}`);
const chart = (...lines) => ['```mermaid', 'flowchart LR', ...lines, '```'].join('\n');

describe('rooms in a table', () => {
  const TABLE = [
    '| # | Room | Read aloud | Contents | Exits |',
    '|---|------|---|---|---|',
    '| 1 | **Sluice** | Water roars. | An eel | north to 3 (locked) |',
    '| 3 | [[Pump\\|Pump House]] | | A [[Crank|handle]] | |',
  ];

  it('have their numbers, texts and ways, and leave no empty table', () => {
    const result = read('# Weir', ...TABLE);
    expect(roomsOf(result)).toEqual(['1 Sluice', '3 Pump House']);
    expect(named(result.map, 'Sluice')).toMatchObject({
      readAloud: 'Water roars.',
      notes: '**Contents:** An eel\n**Exits:** north to 3 (locked)',
    });
    expect(named(result.map, 'Pump House').notes).toContain('**Contents:** A [[Crank|handle]]');
    expect(barriersOf(result.map)).toEqual(['Sluice - Pump House locked']);
    expect(result.map.notes).toBe('');
  });

  it('may have only names, or only numbers', () => {
    const byName = ['Room | Connections', '--- | ---', 'Weir | N: Race', 'Race | S: Weir'];
    expect(barriersOf(read(...byName).map)).toEqual(['Weir - Race closed']);
    const byNumber = ['| Area | Contents |', '|-|-|', '| 2 | Eels |', '| 5 | Silt |'];
    expect(roomsOf(read(...byNumber))).toEqual(['2 Area 2', '5 Area 5']);
  });

  it('outrank bold words and the numbers of sections', () => {
    const after = ['### 4.1 Monsters', '### 4.2 Items', '## Views'];
    const bold = ['- **The tower sees:** all', '- **The gate hides:** some', '- **Bells:** two'];
    const result = read('## 4. Level 1: Weir', ...TABLE, ...after, ...bold);
    expect(roomsOf(result)).toEqual(['1 Sluice', '3 Pump House']);
  });

  it('may count from 1 on each level', () => {
    const level = (name) => [
      name,
      '| Room | Contents |',
      '|-|-|',
      '| 1 | Eels |',
      '| 2 | Silt |',
      '',
    ];
    const result = read(...['## Level 1', '## Level 2', '## Stock'].flatMap(level));
    expect(roomsOf(result)).toEqual(['1 Room 1', '2 Room 2', '1 Room 1', '2 Room 2']);
  });

  it('are not made twice where each has a note', () => {
    const index = '| # | Room |\n|-|-|\n| 1 | [[Hall]] |\n| 2 | [[Cell]] |';
    const result = folder({ 'index.md': index, 'Hall.md': 'Wide.', 'Cell.md': 'Dark.' });
    expect(namesOf(result.map, 'frames')).toEqual(['Cell', 'Hall']);
  });

  it('stay a table if the GM says so', () => {
    const roles = new Map([['table rows', 'text' as const]]);
    const { map } = imported(['# Weir', ...TABLE].join('\n'), 'key.md', { choices: { roles } });
    expect(map.notes).toBe(TABLE.join('\n'));
  });

  it.each([
    [
      'a summary',
      '# Weir\n| # | Room |\n|-|-|\n| 1 | Big hall |\n| 2 | Old cell |\n## 1. Hall\n## 2. Cell',
    ],
    ['loot', '## 1. Hall\n## 2. Cell\n## Stock\n| Room | Loot |\n|-|-|\n| 1 | Tin |\n| 2 | Wax |'],
    ['a roll', '## Weir\n### Hall\n### Cell\n| d4 | Room |\n|-|-|\n| 1 | Pit |\n| 2 | Den |'],
    [
      'spots',
      '## Weir\n### Hall\n### Cell\n| Location | Find |\n|-|-|\n| Floor pit | Tin |\n| Alcove | Wax |',
    ],
  ])('are not those of %s', (_, text) => {
    expect(roomsOf(read(text))).toEqual(['1 Hall', '2 Cell']);
  });
});

describe('rooms on plain lines', () => {
  it('are found wherever the spaces of their text fall', () => {
    const items = Array.from(
      { length: 9 },
      (_, at) => `${at + 1}. Cell: ${'x'.repeat(25 + at)} drips on and on`,
    );
    expect(roomsOf(read(...items))).toHaveLength(9);
  });

  it('may be keyed by level and number, or by a letter', () => {
    const byLevel = read('2-6 Salt Shaft', 'Deep.', '', '2-7 Long Gallery', '3 bats hang here.');
    expect(roomsOf(byLevel)).toEqual(['6 Salt Shaft', '7 Long Gallery']);
    expect(namesOf(read('Room A.', 'Dry.', 'Room B.', 'Wet.').map, 'frames')).toEqual([
      'Room A',
      'Room B',
    ]);
  });

  it('are not the rolls of a table', () => {
    const result = read('## Level 1', '1-3 Goblins', '4-6 Rats', '### 1. Hall', '### 2. Cell');
    expect(roomsOf(result)).toEqual(['1 Hall', '2 Cell']);
  });

  it('are not named for what lurks in them', () => {
    const result = read('## Rooms', '1. Porch. It leaks.', '2. A ghoul. It waits behind the door.');
    expect(roomsOf(result)).toEqual(['1 Porch', '2 Room 2']);
  });
});

describe('levels that each count from 1', () => {
  const levels = (text) =>
    read('## Level 1', '### 1', text, '### 2', '## Level 2: Sump', '### 1', '### 2');

  it.each(['A hole drops to Level 2, room 2.', 'A hole drops to room 2 on level 2.'])(
    'offer the room of the level that is named: %s',
    (text) => expect(offered(levels(text))).toEqual(['Level 1 / Room 1 ~ Level 2: Sump / Room 2']),
  );

  it('are no creatures of those levels', () => {
    const result = read('# Tomb', '## Level 1', '1. Pit. Damage: 3', '## Level 2', '1. Den. Rats.');
    expect(roomsOf(result)).toEqual(['1 Pit', '1 Den']);
  });

  it('lead an exit there, and nowhere else', () => {
    const { map } = levels('Exits: down to Level 2, room 2');
    expect([barriersOf(map), conduitsOf(map)]).toEqual([[], ['Room 1 Room 2']]);
  });

  it.each(['Stairs go to level 3, room 2.', '- (2) jars of sand'])(
    'offer nothing for: %s',
    (text) => expect(offered(levels(text))).toEqual([]),
  );
});

describe('words round the rooms', () => {
  it('make no rooms of examples', () => {
    const result = read('## Mill', '### 1. Yard', '### 2. Loft', '## Tone', '### Example: Yard');
    expect(roomsOf(result)).toEqual(['1 Yard', '2 Loft']);
  });

  it('take the file’s name for a title that stands for it', () => {
    expect(read('# `=this.file.name`', '## 1. Yard', '## 2. Loft').map.title).toBe('key');
    expect(roomsOf(folder({ 'Yard.md': '# {{title}}\nMud.' }))).toEqual(['1 Yard']);
  });

  it('keep the front matter of an outline, and what kind of place a key names', () => {
    const { map } = read('---', 'status: draft', '---', '## Mill (level 2)', '### Yard');
    expect(map.notes).toBe('status: draft');
    expect(named(read('## Cave 1: Bats', '## Cave 2: Eels').map, 'Eels').notes).toBe(
      'Keyed as Cave 2.',
    );
  });

  it('lose the spaces at the end of a chapter’s lines', () => {
    const { map } = read('## Past (chapter)', 'Old.  ', 'Older. ', '## Mill', '### Yard');
    expect(all(map, 'chapters')[0].text).toBe('Old.\nOlder.');
  });
});

describe('a chart in a folder', () => {
  const ROOMS = {
    'Room_01.md': 'See [[Room_10]] and [[Attic]].',
    'Room_10.md': 'Webs.',
    'Attic.md': 'Dust.',
  };

  it('makes the ways, in place of the links between notes', () => {
    const result = folder({
      ...ROOMS,
      'Layout.md': chart('A[Room 1] -.- B[Room 10 - Web Town]', 'B --- C[Room 4]'),
    });
    expect(roomsOf(result).sort()).toEqual(['1 Room 01', '10 Web Town', '11 Attic', '4 Room 4']);
    expect(barriersOf(result.map)).toEqual([
      'Room 01 - Web Town closed hidden',
      'Web Town - Room 4 closed',
    ]);
    expect(namesOf(result.map, 'chapters')).toEqual(['Layout']);
    expect(offered(result)).toEqual(['Room 01 ~ Attic']);
    expect(result.report.filter(({ kind }) => kind === 'offered')).toHaveLength(1);
  });

  it('stays text if it is of something else', () => {
    const { map } = folder({ ...ROOMS, 'Factions.md': chart('Moths --> Wasps') });
    expect([all(map, 'frames').length, barriersOf(map).length]).toEqual([3, 2]);
    expect(all(map, 'chapters')[0].text).toContain('Moths --> Wasps');
  });

  it('is reported with its note and line if it is broken', () => {
    const { report } = folder({ ...ROOMS, 'Map.md': `Old.\n${chart('A[Attic --- B')}` });
    expect(report).toContainEqual(
      expect.objectContaining({ file: 'Map.md', message: expect.stringContaining('line 4') }),
    );
  });
});

it('does not report an arrow from a box to itself as one-way', () => {
  const { report } = imported('digraph { a -> b -> c -> c }');
  expect(report.map(({ message }) => message).join()).not.toContain('is one-way, since');
});
