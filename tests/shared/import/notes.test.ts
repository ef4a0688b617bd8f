import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_FRAMES } from '../../../shared/base/limits';
import { describeReport } from '../../../shared/file/report';
import { importInto } from '../../../shared/import/import-into';
import { importText } from '../../../shared/import/import-text';
import { allElements } from '../../../shared/model/map';
import { allLinks } from '../../../shared/model/wiki-links';
import { writeMarkdown } from '../../../shared/outline/write/write-markdown';
import { applyEdit } from '../../../shared/edits/edit';
import { expectWhole } from '../../support/invariants';
import { mapWith, named } from '../../support/maps';
import { all, barriersOf, conduitsOf, imported, namesOf, refusal } from './support';

/** Lines are separated by ` | `. */
function read(lines, choices?) {
  const result = imported(lines.split(' | ').join('\n'), 'key.md', { choices });
  expectWhole(result.map);
  return result;
}

function folder(files, choices?) {
  const notes = Object.entries(files).map(([path, text]) => ({ path, text }));
  return imported('', 'Vault', { notes, choices });
}

/** Such as `Keep: 1 Gate, 2 Hall; (Background)`. */
function shapeOf(map) {
  const rooms = (id) =>
    all(map, 'frames').flatMap(({ node, number, name }) =>
      node === id ? `${number} ${name}` : [],
    );
  const nodes = all(map, 'nodes').map(({ id, name }) => `${name}: ${rooms(id).join(', ')}`);
  return [...nodes, ...namesOf(map, 'chapters').map((name) => `(${name})`)].join('; ');
}

describe('the rooms of a GM’s notes', () => {
  it.each([
    '7. Study',
    '7) Study',
    '07 - Study',
    '7 Study',
    '7\\. Study',
    'Area 7: Study',
    'ROOM 7 – Study',
    'Room #7 Study',
    'B7 - Study',
    'B7 Study',
    '(7) Study',
    '[7] Study',
    '1.7 Study',
    'Study (7)',
    '**7. Study**',
    '**7.** Study',
    '7. [[Study]] #todo',
    '7. Study {#study}',
    '🕯️ 7. Study:',
  ])('may be headed “%s”, at any depth', (heading) => {
    for (const hashes of ['#', '##', '####']) {
      const { map } = read(`${hashes} ${heading} | Books. | ${hashes} 9. Hall`);
      expect(shapeOf(map)).toBe('key: 7 Study, 9 Hall');
    }
  });

  it.each([
    [
      'with parts of their own',
      '# T | ## 1. Steps | ## 2. Racks | ### Treasure | ### The Jar | ## 3. Treasure',
      'T: 1 Steps, 2 Racks, 3 Treasure',
    ],
    [
      'between chapters',
      '# T | ## The Curse of the Tomb | ## 1. A | ## 2. B | ## Aftermath',
      'T: 1 A, 2 B; (The Curse of the Tomb); (Aftermath)',
    ],
    [
      'beside numbered hooks',
      '# T | ## Hooks | ### 1. Debt | ### 2. Heir | ## Keep | ### Gate',
      'Keep: 1 Gate; (Hooks)',
    ],
    [
      'in numbered parts',
      '# T | ## 1. Introduction | ## 2. Caves | ### 2.1 A | ### 2.2 B',
      '2. Caves: 1 A, 2 B; (1. Introduction)',
    ],
    [
      'after levels of their own depth',
      '# T | ## Level 1 | ## 1. A | ## Level 2 | ## 2. B',
      'Level 1: 1 A; Level 2: 2 B',
    ],
    ['with lettered parts', '# T | ## 1. A | ### 1a. Nook | ## 2. B', 'T: 1 A, 3 Nook, 2 B'],
    [
      'under “Locations”',
      '# T | ## Ship | ### Locations | #### Helm | #### Galley | ## Crew | ### Cook',
      'Ship: 1 Helm, 2 Galley; (Crew)',
    ],
    ['known by their exits', '# T | ## Alpha | Exits: Beta | ## Beta', 'T: 1 Alpha, 2 Beta'],
    [
      'known by their names',
      'T | === |  | Entrance | --- | Wet. |  | Idol | --- | Gold.',
      'T: 1 Entrance, 2 Idol',
    ],
    [
      'as numbered items',
      '# T | ## Rumours | 1. **Gold** | 2. **Ghosts** | ## Warren | 1. **Mouth.** Bones. | 2. **Den** - Wolves. |    1. Big',
      'Warren: 1 Mouth, 2 Den; (Rumours)',
    ],
    [
      'as items that all say 1',
      '# T | ## Rooms | 1. Mouth: bones | 1. Den: wolves',
      'Rooms: 1 Mouth, 2 Den',
    ],
    [
      'as sentences, which are no names',
      '# T | ## Rooms | 1. A mimic waits here. | 2. Den',
      'Rooms: 1 Room 1, 2 Den',
    ],
    [
      'as the one list of a text',
      '## Tomb | 1. A door of stone. | 2. A sword in a crack. | 3. Pit | 4. Bones',
      'Tomb: 1 Room 1, 2 Room 2, 3 Pit, 4 Bones',
    ],
    ['by a number alone', '# T | ## §1 | ## §3', 'T: 1 Room 1, 3 Room 3'],
    [
      'before their descriptions',
      '## 1. Hall: a long room hung with banners, behind which the thief hides | ## 2. B',
      'key: 1 Hall, 2 B',
    ],
    [
      'as bold items',
      '# T | ## Rooms | - **Foyer**: dust | - **Loft**: bats | ## NPCs | - **Butler**: old | - **Maid**: young',
      'Rooms: 1 Foyer, 2 Loft; (NPCs)',
    ],
    [
      'as plain lines',
      'Room 1: Yard | Roll: | 1. rats | 2. bats |  | **Room 2 - Loft**',
      'key: 1 Yard, 2 Loft',
    ],
    [
      'with nothing to go by',
      '# T | ## Keep | ### Alpha | 1. **One** x | 2. **Two** y | #### Beta | ## Moor',
      'Keep: 1 Alpha, 2 Beta; Moor: ',
    ],
    [
      'not at all in our notation',
      '# T | ## 1. Background | ### Treasure | - key: Pin | #### Area 4: Trap',
      '1. Background: 1 Treasure, 4 Trap',
    ],
  ])('are found %s', (_, lines, shape) => {
    expect(shapeOf(read(lines).map)).toBe(shape);
  });

  it('have the text under them, while the node has what follows them', () => {
    const { map } = read(
      '## Keep | ### B1 - Gate | ### Treasure | Gold. | ### B2 - Hall | ### Wandering monsters | Rats.',
    );
    expect(named(map, 'Gate').notes).toBe('Keyed as B1.\n\n### Treasure\nGold.');
    expect(named(map, 'Keep').notes).toBe('### Wandering monsters\nRats.');
  });

  it('are what the GM says, for a heading or for a depth', () => {
    const text = '# T | ## 1. Upper | ### Alpha | ### Loot | ## 2. Lower | ### Beta';
    const { headings } = read(text).review;
    const shape = (...roles) => shapeOf(read(`New line. | ${text}`, { roles: new Map(roles) }).map);
    expect(shape()).toBe('T: 1 Upper, 2 Lower');
    expect(shape([headings[0].level, 'node'])).toBe('1. Upper: 1 Alpha; 2. Lower: 1 Beta');
    expect(shape([headings[0].level, 'node'], [headings[3].key, 'chapter'])).toBe(
      '1. Upper: 1 Alpha; (2. Lower)',
    );
    expect(shape([headings[0].level, 'text'])).toBe('');
  });

  it('keep a name that looks numbered through an export', () => {
    const names = ['Area 3: Hall', 'B4 - Crypt', '(7) Pit', 'Room 9'];
    const { map } = imported(writeMarkdown(mapWith({ nodes: { Keep: names } })).text);
    expect(namesOf(map, 'frames')).toEqual(names);
  });

  it('are refused past the limit, with the line', () => {
    expect(refusal('Room 1: A\n'.repeat(MAX_FRAMES + 1))).toMatch(/^Line 50001: .*frames/);
  });

  it('take a section’s name on a canvas', () => {
    const nodes = ['#Keep#Gate', '#^block', ''].map((subpath, at) => ({
      id: `${at}`,
      type: 'file',
      file: 'a/Keep.md',
      subpath,
      x: at * 300,
      y: 0,
      width: 9,
      height: 9,
    }));
    expect(namesOf(imported({ nodes }).map, 'frames')).toEqual(['Gate', 'Keep', 'Keep']);
  });
});

describe('what is private', () => {
  const ANYWHERE = [
    '> [!secret] | > THIEF',
    '> [!secret]- GM only |  | > THIEF',
    '> [!warning] | > So | lazy | > THIEF',
    '> [!quote] GM only | > THIEF',
    '> [!read-aloud-secret] | > THIEF',
    '> [!secret] | > > [!quote] | > > THIEF',
    '- > [!secret] |   > THIEF',
    '> **DM note:** it is | > THIEF',
    '**GM only:** |  | > THIEF',
    '<details> |  | > THIEF |  | </details>',
    '> Sky. %%never closed |  | > THIEF',
    '> Sky. <!-- THIEF -->',
  ];
  const IN_NOTES = [
    '#### Development | > THIEF',
    '> **Trap.** THIEF',
    '> Spoiler: THIEF',
    '> A DC 12 check shows a THIEF',
    '> ## THIEF',
    '- **Features:** THIEF',
    '- **Feature:** THIEF',
  ];
  const expectPrivate = (node, lines) => {
    const { notes, ...rest } = named(
      read(`## ${node} | ### 1. Gate | > Trees. |  | ${lines}`).map,
      'Gate',
    );
    expect(notes).toContain('THIEF');
    expect(rest.readAloud).toMatch(/^Trees\./);
    expect(JSON.stringify(rest)).not.toContain('THIEF');
  };
  it.each(ANYWHERE)('stays the GM’s in our notation: %s', (lines) =>
    expectPrivate('N (level 2)', lines),
  );
  it.each([...ANYWHERE, ...IN_NOTES])('stays the GM’s in notes: %s', (lines) =>
    expectPrivate('N', lines),
  );

  it('is not a cue, nor what is headed as read aloud', () => {
    const { map } = read(
      '> The plot. | ## 1. Gate | ### Read aloud | > Trees. |  | > [!cue] At dusk | > Bats.',
    );
    expect(map.readAloud).toBe('');
    expect(named(map, 'Gate')).toMatchObject({
      readAloud: 'Trees.',
      passages: [{ cue: 'At dusk', text: 'Bats.' }],
    });
  });
});

describe('the ways of a GM’s notes', () => {
  const withRooms = (lines, choices?) =>
    read(`## 1. Yard | ${lines} | ## 2. The Hall | ## B3 - Secret Vault`, choices);

  it.each([
    ['Exits: 2 and B3', 'closed', 'closed'],
    ['**Exits.** North, to the hall, locked. South to Secret Vault.', 'locked', 'closed'],
    [
      'Mud. Exits: area 2 (unlocked, DC 3), a secret door to [[B3 - Secret Vault]]',
      'closed',
      'closed hidden',
    ],
    [
      '**Exits:** |  | - North: a door, barred, to area 2 | - Secret Vault, B3 | Mud. | - Hall',
      'locked',
      'closed',
    ],
    ['### Exits | 1. Hall (not locked) | 2. B3 (secret)', 'closed', 'closed hidden'],
    ['> [!info] Connections | > - [[The Hall]] | > - B3, 10 ft down', 'closed', 'closed'],
    ['Exits: | |Way|To|\n|---|---|\n|Locked gate|2|\n|Arch|B3|', 'locked', 'closed'],
  ])('are listed as %j', (lines, hall, vault) => {
    const { map, report } = withRooms(lines);
    expect(barriersOf(map)).toEqual([`Yard - The Hall ${hall}`, `Yard - Secret Vault ${vault}`]);
    expect(report.filter(({ kind }) => kind !== 'guessed')).toEqual([]);
  });

  it('may be one-way', () => {
    expect(barriersOf(withRooms('Exits: a one way chute to 2').map)).toEqual([
      'Yard > The Hall closed',
    ]);
  });

  it('are only offered for a mention, and made once it is ticked', () => {
    const text = 'A hidden stair leads to area 2, and a gate to B3. %% See The Hall %%';
    const { map, review } = withRooms(text);
    expect(barriersOf(map)).toEqual([]);
    expect(review.mentions).toMatchObject([
      { to: 'The Hall', states: ['hidden'] },
      { to: 'Secret Vault', states: [] },
    ]);
    const mentions = new Map([[review.mentions[0].key, true]]);
    expect(barriersOf(withRooms(text, { mentions }).map)).toEqual([
      'Yard - The Hall closed hidden',
    ]);
  });

  it('are not offered for counts, measures, comments or code', () => {
    const { review } = withRooms(
      '2 rats, 1 to 2 bats, up to 2 ft. DC 2. %% area 2 %% | ``` | B3 | ```',
    );
    expect(review.mentions).toEqual([]);
  });
});

describe('a folder of notes', () => {
  const FILES = {
    'Vault.md': 'Start at [[01-gate]].',
    'Background.md': 'Old.',
    'Rooms/01-gate.md':
      '---\naliases: [The Door]\n---\n# Iron Gate\n> Rust.\n\nOn to [[02 Hall]].\n## Treasure\nA pin.',
    'Rooms/02 Hall.md':
      'Ask [[Warden]] at [[The Door]]. A locked stair goes to [water](../Deep/Pool.md).',
    'NPCs/Warden.md': 'Sleeps in [[Mine#2. Shaft]].',
    'Deep/Pool.md': '',
    'Mine.md': '## 1. Adit\n## 2. Shaft',
  };

  it('is one adventure, joined by its links, all of which still lead somewhere', () => {
    const { map } = folder(FILES);
    expectWhole(map);
    expect(shapeOf(map)).toBe(
      'Vault: 1 Iron Gate, 2 Hall; Mine: 1 Adit, 2 Shaft; Deep: 1 Pool; (Background); (Warden)',
    );
    expect([barriersOf(map), conduitsOf(map)]).toEqual([
      ['Iron Gate - Hall closed'],
      ['Hall Pool'],
    ]);
    expect(named(map, 'Iron Gate').readAloud).toBe('Rust.');
    expect(allLinks(map).map(({ id }) => Boolean(id))).toEqual(Array(6).fill(true));
  });

  it('only offers its links where notes list their exits, and reports by note and line', () => {
    const { map, report } = folder({
      'A.md': 'Hi.\nExits: [[B]], [[Moon]]',
      'B.md': 'See [[C]].',
      'C.md': '',
    });
    expect(barriersOf(map)).toEqual(['A - B closed']);
    expect(describeReport(report).slice(0, 2)).toEqual([
      expect.stringMatching(/^A.md, line 2: .*“Moon”/),
      expect.stringMatching(/^B.md, line 1: “B” mentions “C”/),
    ]);
  });

  it('gives a level’s note the rooms that it links to, and reads our bullets in a room’s', () => {
    const { map } = folder({
      'Level 2.md': '[[B]]',
      'A.md': '- barrier: [[C]] (locked)\n## Loot\n- key: Pin',
      'B.md': '',
      'C.md': '',
    });
    expect(shapeOf(map)).toBe('Vault: 1 A, 2 C; Level 2: 1 B');
    expect(barriersOf(map)).toEqual(['A - C locked']);
    expect(named(map, 'Pin').frame).toBe(named(map, 'A').id);
  });

  it('adds only its new notes when it is imported again', () => {
    const first = folder(FILES).map;
    const { map } = applyEdit(first, importInto(folder({ ...FILES, 'Deep/Sump.md': '' })));
    expect(allElements(map)).toHaveLength(allElements(first).length + 1);
  });

  it.each([
    [{}, /no notes/],
    [{ 'a/B.md': 'x\n\0' }, /“a\/B.md”.*line 2 holds binary/],
    [{ 'A.md': '\n'.repeat(600_000), 'B.md': '\n'.repeat(600_000) }, /“B.md”.*lines/],
  ])('is refused with the cause and the place: %#', (files, cause) => {
    expect(() => folder(files)).toThrow(cause);
  });
});

it('reports by cause, with what needs a decision first, and says nothing of prose', () => {
  const room = (at) =>
    `## Level ${at} | ### ${at}. R${at} | - Size: 30 ft | - Monster: rat | Key: none | Exits: Moon`;
  const { report } = read(Array.from({ length: 20 }, (_, at) => room(at + 1)).join(' | '));
  const causes = describeReport(report).map((text) => text.split('\n'));
  expect(causes.map(([first]) => first)).toEqual([
    'Exits that lead to no known room (20):',
    'Nodes with no level (20):',
  ]);
  expect(causes.flat().length).toBeLessThan(15);
  expect(describeReport(report, true).join('\n').split('\n')).toHaveLength(42);
});

describe('no word is dropped', () => {
  const RUNS = 150;
  // Each @ becomes a word that is nowhere else.
  const LINES = [
    ...[
      '# @',
      '## @',
      '### @',
      '#### @ #@',
      '## 1. @',
      '### Area 2: @ (@)',
      '### B3 - [@](@)',
      '## 4. [[@|@]]',
      '### @ <!-- @ -->',
      '# @ %%@%%',
    ],
    ...[
      '## Rooms',
      '## Background',
      '### Treasure',
      '### Exits',
      '## Level 2',
      '## @ (chapter)',
      '### @ (hidden, @)',
      '### @ ![@](@.png)',
    ],
    ...[
      '1. **@** @',
      '2. @: @',
      '3. @ @ @ @ @ @ @.',
      '- **@:** @',
      '**5. @**',
      '**6.** @ - @',
      'Room 7: @. @ %%@%%',
      '- @',
      '  - @: @',
    ],
    ...[
      '@ @',
      '',
      '',
      '---',
      '===',
      '#@ #@',
      '```',
      '%%',
      '<!-- @',
      '@ -->',
      '| @ | @ |',
      '> @',
      '> [!@] @',
      '> [!quote] @',
      '> [!cue] @',
      '> GM: @',
      '> [!warning] @',
      '> [!secret]- @',
      '> [!note] @',
      '### Area 8: @',
      '### Cave 9 - @',
      'Hex 10: @',
      '1-6 @ Hall',
      '| Room | @ | @ |\n|-|-|-|\n| @ | @ | |\n| @ Hall | | | @ |',
      '| Area | Name | Exits |\n|-|-|-|\n| 11 | @ | @ |\n| 12 | [@](@) | 11 %%@%% |',
    ],
    ...[
      'Exits: @, 1 (locked, @)',
      'Exits:',
      '@ leads to area 2',
      '- key: @',
      '- barrier: @ (@)',
      '- environment: @',
      '[[@]] [@](@.md)',
    ],
  ];
  const texts = fc.tuple(
    fc.boolean(),
    fc.array(fc.constantFrom(...LINES), { maxLength: 25, size: 'max' }),
  );
  const role = fc.constantFrom('node', 'frame', 'chapter', 'text');
  const roles = fc.array(
    fc.tuple(
      fc.constantFrom('## headings', '### headings', 'numbered items', 'table rows', 'notes'),
      role,
    ),
    { maxLength: 2 },
  );

  /** These say what a thing is, which the map then shows. No other word may be missing. */
  const SAID_BY_THE_MAP = [
    ...['room', 'area', 'name', 'note', 'quote', 'cue', 'title', 'md'],
    ...['key', 'barrier', 'environment', 'chapter', 'hidden'],
  ];
  /** Without the names of the fields. */
  const textsOf = (value) =>
    value && typeof value === 'object'
      ? Object.values(value).map(textsOf).join('\n')
      : String(value);

  function expectEveryWord(sources, chosen, isFolder) {
    const words = [];
    const word = () =>
      words[
        words.push(`Zq${[...String(words.length)].map((digit) => 'abcdefghij'[digit]).join('')}z`) -
          1
      ];
    const notes = sources.map(([hasMatter, lines], at) => ({
      path: `${at % 2 ? 'Deep/' : ''}Note${'abc'[at]}.md`,
      text: [...(hasMatter ? ['---', 'title: @', '@: @', '---'] : ['Start.']), '', ...lines]
        .join('\n')
        .replace(/@/g, word),
    }));
    const options = { choices: { roles: new Map(chosen) }, notes: isFolder ? notes : undefined };
    const result = importText(notes[0].text, 'key', options);
    fc.pre(result.ok);
    expectWhole(result.value.map);
    const project = textsOf(result.value.map).toLowerCase();
    const read = (isFolder ? notes : notes.slice(0, 1)).map(({ text }) => text).join('\n');
    expect(
      (read.toLowerCase().match(/\p{L}+/gu) ?? []).filter(
        (each) => !project.includes(each) && !SAID_BY_THE_MAP.includes(each),
      ),
      notes.map(({ text }) => text).join('\n~\n'),
    ).toEqual([]);
  }

  it('from a text, however its headings are read', () => {
    fc.assert(
      fc.property(texts, roles, (text, chosen) => expectEveryWord([text], chosen, false)),
      { seed: 21, numRuns: RUNS },
    );
  });

  it('from a folder', () => {
    const folders = fc.array(texts, { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(folders, roles, (sources, chosen) => expectEveryWord(sources, chosen, true)),
      { seed: 21, numRuns: RUNS },
    );
  });
});

it.each([
  ['## N | ### Hall | ## M | ### Yard', 'N: 1 Hall; M: 1 Yard'],
  ['## A | ### B | ### C | ## D | ### E', 'A: 1 B, 2 C; D: 1 E'],
  ['## N1 | ### F1 | ### F2 | ## N2 | ### F3', 'N1: 1 F1, 2 F2; N2: 1 F3'],
])('reads %s as nodes and frames, since a bare label is only a name', (lines, shape) => {
  expect(shapeOf(read(lines).map)).toBe(shape);
});

it.each([
  ['Room 1 Gate', 'Room 2 Hall'],
  ['Gate (1)', 'Hall (2)'],
  ['Room 7 1', 'Room 7 2'],
])('takes boxes spelled like the headings “%s” and “%s” for those rooms', (one, two) => {
  const chart = `\`\`\`mermaid | flowchart LR | a["${one}"] --- b["${two}"] | \`\`\``;
  const { map } = read(`# Keep | ${chart} | ## Wing | ### ${one} | Dust. | ### ${two} | Ash.`);
  expect([all(map, 'frames').length, all(map, 'barriers').length]).toEqual([2, 1]);
});
