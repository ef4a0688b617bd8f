import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { frameNames } from '../../../electron/cli/frame-names';
import { importInto } from '../../../shared/import/import-into';
import { refsOf, stampOrigins } from '../../../shared/import/origins';
import { descendantsOf, storyOrder } from '../../../shared/model/lookup';
import { allElements } from '../../../shared/model/map';
import { allLinks } from '../../../shared/model/wiki-links';
import { writeMarkdown } from '../../../shared/outline/write/write-markdown';
import { playerView } from '../../../shared/views/player-view';
import { linkedMap } from '../../support/linked-map';
import { edited, mapWith, named } from '../../support/maps';
import { all, barriersOf, conduitsOf, contentOf, imported, namesOf } from '../import/support';

const BACKGROUND = `The mill stopped.  Nobody knows why.

### Who is who

- Ansa: the miller, at the [[Wheel]]
  - key: she has none

> A saying.

| d4  | Heard                 |
| --- | --------------------- |
| 1-4 | [[Moth\\|a soft thing]] |`;

const STORY = `# The Still Mill

- tier: 2
- intrusion: It rains.

## Background (chapter)

${BACKGROUND}

- intrusion: A cart arrives.

## Vale (real)

- hearsay: The wheel turns at night.

### 12. Wheel

> Moss.

> [!cue] When the lid is lifted
> Dust.

> More dust.

- **GM intrusion:** It turns.
- creature: Moth (level 2)
  - **Intrusion:** It splits.

## Loft (level 3)

### Hatch

- vertice: Lamp (stands in: Vale / 12. Wheel)

## Ending (chapter)
`;

const read = (text) => imported(`# T\n## N (level 3)\n${text}`);

function withNotes(notes) {
  const map = mapWith({ nodes: { N: ['A', 'B'] } }, (_, id, built) => {
    built.frames[id('A')].notes = notes;
  });
  const { text } = writeMarkdown(map);
  return { text, ...imported(text) };
}

describe('the story in an outline', () => {
  const { map, report } = imported(STORY);

  it('has chapters among its nodes, intrusions and cued passages', () => {
    expect(report).toEqual([]);
    expect(map).toMatchObject({ tier: 2, intrusions: 'It rains.' });
    expect(storyOrder(map).map(({ name }) => name)).toEqual([
      'Background',
      'Vale',
      'Loft',
      'Ending',
    ]);
    expect(named(map, 'Background')).toMatchObject({
      text: BACKGROUND,
      intrusions: 'A cart arrives.',
    });
    expect(named(map, 'Wheel')).toMatchObject({
      number: 12,
      readAloud: 'Moss.',
      passages: [{ cue: 'When the lid is lifted', text: 'Dust.\n\nMore dust.' }],
      intrusions: 'It turns.',
    });
    expect(named(map, 'Moth')).toMatchObject({ intrusions: 'It splits.', details: [] });
    expect(named(map, 'Lamp').standsIn).toBe(named(map, 'Wheel').id);
  });

  it('is written to read the same again', () => {
    const { text, notes } = writeMarkdown(map);
    expect(contentOf(imported(text).map)).toEqual(contentOf(map));
    expect(notes).toHaveLength(1);
    expect(text).toContain('## Vale (real)\n');
  });

  it.each([
    '- bread\n  - rye\n\n    Baked daily.\n1. First\n- Ansa: the miller\n- [ ] to do',
    '| d6  | Found |\n| --- | ----- |\n| 1-6 | 2 < 3 |',
    'Before\n> Said once.\n>\n> [!odd]\nAfter',
    '# One\n\n### Three\nText #tag, 50%',
    '```\n### code\n\n\n- key: K\n```',
    '![A map](picture_abc "for players") and [a site](https://example.org)',
  ])('keeps notes exactly, with no backslash and no report: %j', (notes) => {
    const { text, map, report } = withNotes(notes);
    expect(named(map, 'A').notes).toBe(notes);
    expect(text).not.toContain('\\');
    expect(report).toEqual([]);
  });

  it('keeps notes that look like notation as notes, and as a list in a viewer', () => {
    const notes = '- key: under the mat\n- level: 3\n\n**Exits:** B';
    const { text, map } = withNotes(notes);
    expect(named(map, 'A').notes).toBe(notes);
    expect([...all(map, 'keys'), ...all(map, 'barriers')]).toEqual([]);
    expect(new MarkdownIt().render(text)).toContain('<li>key: under the mat</li>');
  });
});

describe('numbers in an outline', () => {
  const numbers = (map) =>
    descendantsOf(map, all(map, 'nodes')[0].id).map(({ name, number }) => `${number} ${name}`);

  it.each([
    [
      '### 1. Yard\n#### Pile\n### 2) Oven\n### **3. Flue**',
      ['1 Yard', '4 Pile', '2 Oven', '3 Flue'],
    ],
    ['### 9 - Last\n### 2. First (number 4)\n### 1\\. Odd', ['9 Last', '4 First', '3 1. Odd']],
  ])('leave the names, and the order stays that of the text: %j', (text, expected) => {
    const { map, report } = read(text);
    expect(numbers(map)).toEqual(expected);
    expect(report).toEqual([]);
    expect(numbers(imported(writeMarkdown(map).text).map)).toEqual(expected);
  });

  it('tell namesakes apart in targets and on the command line', () => {
    const { map } = read('### 1. Hall\n- barrier: 3. Hall\n### 2. Hall\n### 3. Hall');
    const last = all(map, 'frames')[2].id;
    expect(all(map, 'barriers')[0].to).toBe(last);
    expect(frameNames(map).find('3. Hall')).toBe(last);
  });

  it('may change between two imports', () => {
    const first = read('### 1. Yard\n- barrier: Oven\n### 2. Oven\n- creature: Imp').map;
    const second = read('### 1. Yard\n- barrier: Oven\n### 7. Oven\n- creature: Imp\n### 9. Flue');
    const again = edited(first, importInto(second));
    expect(numbers(again)).toEqual(['1 Yard', '2 Oven', '9 Flue']);
    expect(allElements(again)).toHaveLength(allElements(first).length + 1);
  });

  it('match a second import to one that kept them in the names', () => {
    const first = structuredClone(read('### 12\\. Study\n- key: \\*K\\*\n### \\*Hall\\*').map);
    stampOrigins(first, Object.keys(first.imported)[0], refsOf(first));
    const again = edited(
      first,
      importInto(read('### 12. Study\n- key: *K*\n### *Hall*\n### 20. New')),
    );
    expect(allElements(again).map(({ name }) => name)).toEqual([
      'N',
      '12. Study',
      '*Hall*',
      'New',
      '*K*',
    ]);
  });
});

describe('an outline from a notes program', () => {
  it('reads aloud only the callouts that say so', () => {
    const { map } = read(
      '### A\n> Trees.\n\n> [!secret]- GM only\n> A thief.\n\n> [!quote]\n> Rust.\n\n> [!info] Read aloud\n> Wind.\n\n> [!note] Do not read aloud\n> Gold.',
    );
    expect(named(map, 'A')).toMatchObject({
      readAloud: 'Trees.\n\nRust.\n\nWind.',
      notes: '> **secret: GM only**\n> A thief.\n\n> **Do not read aloud**\n> Gold.',
    });
  });

  it('gives comments to the GM, and makes nothing of them', () => {
    const { map } = read(
      '### A <!-- rename -->\n> A rope. %%A ghost.%%\n\n%%\n### Cut\n- key: K\n%%\n\n100%% sure',
    );
    expect(allElements(map)).toMatchObject([
      { name: 'N' },
      {
        name: 'A',
        readAloud: 'A rope.',
        notes: 'rename\nA ghost.\n\n### Cut\n- key: K\n\n100%% sure',
      },
    ]);
  });

  it('takes markup out of names, and tags for no title', () => {
    const { map } = imported(
      '#place\n\n# *Barn*\n## [[Farm]] (L2)\n### The **Old** Gate *(hidden)*\n- key: `Pin`\n- barrier: a_b_c\n### a_b_c\n### __proto__',
    );
    expect(map).toMatchObject({ title: 'Barn', notes: '#place' });
    expect(allElements(map).map(({ name }) => name)).toEqual([
      'Farm',
      'The Old Gate',
      'a_b_c',
      '__proto__',
      '',
      'Pin',
    ]);
    expect(named(map, 'The Old Gate').hidden).toBe(true);
  });

  it('makes a way of each exit, once', () => {
    const { map, report } = read(
      [
        '### 1. Yard\n**Exits:** north to Wick Room, east to Store (locked), a secret stair to [[Attic]]; Moon',
        '### 2. Wick Room\nExits: south to the Yard and up to Attic.\n- barrier: Attic (open)',
        '### 3. Store\n- Exits: Yard (west), down to Cave',
        '### Attic\n## M (L1)\n### Cave',
      ].join('\n'),
    );
    expect(barriersOf(map)).toEqual([
      'Yard - Wick Room closed',
      'Yard - Store locked',
      'Yard - Attic closed hidden',
      'Wick Room - Attic open',
    ]);
    expect(conduitsOf(map)).toEqual(['Store Cave']);
    expect(named(map, 'Store').notes).toBe('- Exits: Yard (west), down to Cave');
    expect(report).toMatchObject([{ line: 4, message: expect.stringContaining('“Moon”') }]);
  });

  it('may start and end with a block of code', () => {
    const { map } = imported('```leaflet\nid: 1\n```\n## Mill\n### Wheel\n```\nto do\n```\n');
    expect(namesOf(map, 'frames')).toEqual(['Wheel']);
  });
});

describe('links in exported Markdown', () => {
  it('name a heading, a heading in a node, or a block', () => {
    const source =
      '# T\n[[yard]] [[M / Hall]] [[Pin|it]] [[Nothing]]\n\n| [[Hall]] |\n## N (L1)\n### Hall\n### Yard (entry)\n- key: Pin\n- intrusion: See [[Yard]].\n## M (L2)\n### Hall';
    const { map } = imported(source);
    const { text } = writeMarkdown(map);
    expect(text).toContain(
      '[[#Yard (entry)|yard]] [[#M (level 2)#Hall|Hall]] [[#^key-1|it]] [[Nothing]]\n\n| [[#Hall\\|Hall]] |',
    );
    expect(text).toContain('- intrusion: See [[#Yard (entry)|Yard]].\n- key: Pin ^key-1\n');
    expect(contentOf(imported(text).map)).toEqual(contentOf(map));
  });

  it('lead to the same things when read back, whatever those are called', () => {
    const targetsOf = (map) => {
      const frames = storyOrder(map).flatMap(({ id }) => descendantsOf(map, id));
      const rest = allElements(map).filter(({ id }) => !/^(frame|barrier)/.test(id));
      const ids = [...frames, ...rest].map(({ id }) => id);
      return allLinks(map).map(({ from, id }) => `${ids.indexOf(from)} ${ids.indexOf(id)}`);
    };
    for (let seed = 0; seed < 30; seed++) {
      const map = linkedMap(seed);
      const { text, notes } = writeMarkdown(map);
      expect(notes.slice(1), text).toEqual([]);
      expect(targetsOf(imported(text).map).sort(), text).toEqual(targetsOf(map).sort());
      expect(text.match(/\[\[(?!#(\^[a-z]+-\d+|[^:|^\\[\]]+)(\||\]\]))/g), text).toBeNull();
    }
  });

  it('work in the players’ copy too', () => {
    const { map } = read('### A\n> To [[B]].\n- vertice: V\n- barrier: B\n### B');
    expect(writeMarkdown(playerView(map)).text).toContain('> To [[#B|B]].');
  });
});

describe('what is kept from players', () => {
  it('gives a picture that is indented under a thing to that thing', () => {
    const { map } = imported(
      '## Reef (level 3)\n### Gate\n- item: Seal (hidden)\n  - notes: Cold.\n  ![A](a.png "for players")\n  ![B](b.png)',
    );
    expect(named(map, 'Gate').notes).toBe('');
    expect(named(map, 'Seal').notes).toMatch(
      /^Cold\.\s+!\[A\]\(a.png "for players"\)\s+!\[B\]\(b.png\)$/,
    );
  });

  it('leaves comments out of what is read to them', () => {
    const map = mapWith({ nodes: { Reef: ['Gate'] } }, (_add, id, { frames }) => {
      frames[id('Gate')].readAloud = 'A door.%% It is a mimic. %%<!-- Level 5 -->';
    });
    expect(playerView(map).frames[0].readAloud).toBe('A door.');
  });
});
