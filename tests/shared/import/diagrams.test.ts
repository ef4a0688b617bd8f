import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_FRAMES, MAX_NESTING } from '../../../shared/base/limits';
import { importText } from '../../../shared/import/import-text';
import { expectWhole } from '../../support/invariants';
import { named } from '../../support/maps';
import { mutationsOf } from '../../support/mutations';
import { all, barriersOf, conduitsOf, imported, namesOf, refusal } from './support';

const flowchart = (...lines) => `flowchart LR\n${lines.join('\n')}`;
const fenced = (chart, word = 'mermaid') => `\`\`\`${word}\n${chart}\n\`\`\``;
const linksOf = (text, options) => barriersOf(imported(text, 'map', options).map);
const framesOf = (map) =>
  all(map, 'frames').map(({ node, number, name }) => `${map.nodes[node].name} ${number} ${name}`);

const MERMAID = `---
title: The Fen
---
%%{init: {"theme": "dark"}}%%
%% Drawn in spring
graph TD;
  A:::entry
  subgraph up [Upper (level 3)]
    direction LR
    B{"Hall<br/>A #quot;big#quot; one"} -- iron door, locked --> A([1. Gate])
  end
  subgraph Deep Caves
    subgraph wet[Wet]
      C((Pool)) --> D[/Slope\\] & E@{ shape: rect, label: "Loft" }
    end
  end
  B -.-> wet; style A fill:#f9f
  class D boss`;

const DOT = `// Drawn in spring
strict digraph "The Fen" {
  rankdir=LR; node [shape=box]
  subgraph cluster_0 { label="Upper (level 3)"; b [label="Hall\\nA \\"big\\" one"]; a [label="1. " + "Gate", class=entry] }
  subgraph cluster_deep { label="Deep Caves"
    subgraph cluster_Wet { Pool -> Slope, e:n; e [label=<<b>Loft</b>>] } }
  {rank=same; a b}
  b -> /* heavy */ a [label="iron door, locked"]
  b -> {Pool} [style=dashed]
  Slope [class=boss]
}`;

describe.each([
  ['mermaid', MERMAID],
  ['dot', DOT],
])('a chart in %s', (format, text) => {
  const { map, ...read } = imported(text);

  it('has a node for each subgraph, and a frame for each box', () => {
    expect([read.format, map.title]).toEqual([format, 'The Fen']);
    expect(all(map, 'nodes')).toMatchObject([
      { name: 'Upper', level: 3 },
      { name: 'Wet', group: 'Deep Caves' },
    ]);
    expect(framesOf(map).sort()).toEqual([
      'Upper 1 Gate',
      'Upper 2 Hall',
      'Wet 1 Pool',
      'Wet 2 Slope',
      'Wet 3 Loft',
    ]);
    expect(named(map, 'Gate').entry).toBe(true);
  });

  it('has a link for each line', () => {
    expect(barriersOf(map).sort()).toEqual([
      'Hall - Gate locked',
      'Pool - Loft closed',
      'Pool - Slope closed',
    ]);
    expect(named(map, 'iron door').state).toBe('locked');
    expect([conduitsOf(map), all(map, 'conduits')[0].hidden]).toEqual([['Hall Pool'], true]);
  });

  it('keeps comments and further lines as the GM’s notes', () => {
    expect(map.notes).toContain('Drawn in spring');
    expect(named(map, 'Hall')).toMatchObject({ notes: 'A "big" one', readAloud: '' });
    expect(named(map, 'Slope').notes).toContain('boss');
  });

  it('reads the same in a fence, and with Windows line ends', () => {
    for (const other of [
      fenced(text, format),
      `Some words.\n${fenced(text, format)}`,
      text.replaceAll('\n', '\r\n'),
    ])
      expect(barriersOf(imported(other).map)).toEqual(barriersOf(map));
  });

  it('gives a whole map or a reason, however it is damaged', () => {
    const property = fc.property(mutationsOf(text), (damaged) => {
      const result = importText(damaged, 'map');
      if (result.ok) expectWhole(result.value.map);
      else expect(result.reason).toMatch(/^[A-Z].{8,}\.$/s);
    });
    fc.assert(property, { seed: 7, numRuns: 150 });
  });
});

describe('a line', () => {
  it.each([
    ['A --- B', 'A - B closed'],
    ['A-->B', 'A - B closed'],
    ['A -. secret .- B', 'A - B closed hidden'],
    ['A -..-> B', 'A - B closed hidden'],
    ['A -->|one-way| B', 'A > B closed'],
    ['A <---|one way| B', 'B > A closed'],
    ['A ==> B', 'A - B locked'],
    ['A == open ==> B', 'A - B open'],
    ['A -- "needs the red key" --- B', 'A - B locked'],
    ['A --> |unlocked| B', 'A - B closed'],
    ['A --x B', 'A - B wall'],
    ['A---oven', 'A - oven closed'],
    ['A --> B --> A', 'A - B closed'],
    ['A --- B\nlinkStyle 0 stroke-dasharray: 3', 'A - B closed hidden'],
    ['A --> B\nA ~~~ C', 'A - B closed'],
    ['ender --> classy', 'ender - classy closed'],
  ])('%s is %s', (line, barrier) => {
    expect(linksOf(flowchart(line))).toEqual([barrier]);
  });

  it.each([
    ['graph { A -- B [label="locked"] }', 'A - B locked'],
    ['graph\u00a0{ A\u00a0—\u00a0B [label=“locked”] }', 'A - B locked'],
    ['graph { edge [style=dotted]; A -- B }', 'A - B closed hidden'],
    ['digraph { A -> B [secret=true] }', 'A - B closed hidden'],
    ['digraph { A -> B [dir=back, label="one-way"] }', 'B > A closed'],
    ['graph { A -- B; A -- C [style=invis] }', 'A - B closed'],
  ])('%s is %s', (graph, barrier) => {
    expect(linksOf(graph)).toEqual([barrier]);
  });

  it('is one-way by its arrow where arrows are the exception, or where the GM says so', () => {
    const { map, report } = imported(flowchart('A --- B <--> C --> D'));
    expect(barriersOf(map).at(-1)).toBe('C > D closed');
    expect(report[0].message).toMatch(/arrow is one-way/);
    expect(linksOf(flowchart('A --> B --> A --> C'), { arrowsOneWay: true })).toEqual([
      'A - B closed',
      'A > C closed',
    ]);
  });

  it('keeps apart two arrows that disagree about the door', () => {
    expect(linksOf(flowchart('A -->|locked| B --> A'))).toEqual(['A > B locked', 'B > A closed']);
  });
});

describe('a note with a chart', () => {
  const chart = fenced(
    flowchart('A[Causeway] --- B[Hut]', 'B -. secret .- C[Cellar]', 'B -->|one-way| D[Pool]'),
  );

  it('makes no place of the heading that announces it', () => {
    const { map } = imported(`# Fen\n\n## Map\nNorth is up.\n\n${chart}\n`);
    expect(framesOf(map)).toEqual(['Fen 1 Causeway', 'Fen 2 Hut', 'Fen 3 Cellar', 'Fen 4 Pool']);
    expect(barriersOf(map)).toEqual([
      'Causeway - Hut closed',
      'Hut - Cellar closed hidden',
      'Hut > Pool closed',
    ]);
    expect([all(map, 'nodes').length, map.notes]).toEqual([
      1,
      expect.stringContaining('North is up.'),
    ]);
  });

  it.each(['##', '###'])('joins the rooms that its “%s” headings describe', (marks) => {
    const { map } = imported(
      `# Fen\n${marks} Hut\n> A low roof.\n\nEels.\n${marks} Cellar\nDamp.\n${chart}`,
    );
    expect(namesOf(map, 'frames').sort()).toEqual(['Causeway', 'Cellar', 'Hut', 'Pool']);
    expect([all(map, 'nodes').length, barriersOf(map).length]).toEqual([1, 3]);
    expect(named(map, 'Hut')).toMatchObject({ readAloud: 'A low roof.', notes: 'Eels.' });
  });

  it('finds a room by its number, and moves it to the subgraph that it is drawn in', () => {
    const drawn = fenced(flowchart('subgraph Below', '7 --- Pit', 'end'));
    const { map } = imported(`## Fen (level 2)\n### 3. Hut\n### 7. Cellar\n${drawn}`);
    expect(framesOf(map)).toEqual(['Fen 3 Hut', 'Below 7 Cellar', 'Below 8 Pit']);
  });

  it('says how many boxes are no room of the note', () => {
    const { report } = imported(`## Fen (level 2)\n### Hut\n${chart}`);
    expect(report.map(({ message }) => message).join()).toContain('3 boxes name no room');
  });

  it('makes one link of an exit and a line', () => {
    const note = `## Fen (level 2)\n### Hut\n- exits: Cellar\n### Cellar\n${chart}`;
    expect(linksOf(note).filter((link) => link.includes('Cellar'))).toEqual([
      'Hut - Cellar closed hidden',
    ]);
  });

  it('reads several charts as one map', () => {
    const note = `# Fen\n${fenced(flowchart('A[Hut] --- B[Pit]'))}\n${fenced('graph { Pit -- Well }', 'dot')}`;
    expect(linksOf(note)).toEqual(['Hut - Pit closed', 'Pit - Well closed']);
  });

  it.each([
    ['in a comment', `%%\n${chart}\n%%`],
    ['in an HTML comment', `<!--\n${chart}\n-->`],
    ['of another kind', fenced('sequenceDiagram\nA->>B: Hello')],
    ['in an outline that states its links', `- vertice: Arch\n${chart}`],
  ])('makes nothing of a chart %s', (_, text) => {
    expect(namesOf(imported(`## Fen (level 2)\n### Hut\n${text}`).map, 'frames')).toEqual(['Hut']);
  });

  it('keeps its rooms where its chart is broken, and says where', () => {
    const { map, report } = imported(
      `## Fen (level 2)\n### Hut\n### Pit\n${fenced(flowchart('A[Hut --- B'))}`,
    );
    expect(named(map, 'Pit').notes).toContain('A[Hut');
    expect(report.map(({ message }) => message).join()).toMatch(/line 6, column 2: this bracket/);
  });
});

it.each([
  [flowchart('A --> B[Hut', 'C[Pit]'), /line 2, column 8: this bracket is not closed/],
  [flowchart('A -->'), /line 2, column 6: it is cut short/],
  [flowchart('Great Hall --> B'), /line 2, column 7: .* needs brackets/],
  [flowchart('A', 'subgraph Up', 'B'), /line 3, column 1: this subgraph has no “end”/],
  [`# Fen\n\n${fenced(flowchart('A', 'end'))}`, /line 6, column 1: this “end” has no subgraph/],
  ['flowchart TD', /has no box/],
  ['sequenceDiagram\nA->>B: Hello', /“sequenceDiagram”/],
  ['digraph {\n a -> b', /line 1, column 9: it is cut short/],
  ['graph {\n a [label="Hut]\n}', /line 2, column 11: this quote is not closed/],
  ['graph {\n a -- ; }', /line 2, column 7: a box should come here/],
])('refuses %j with the cause and the place', (text, reason) => {
  expect(refusal(text)).toMatch(reason);
});

describe('a chart past a limit', () => {
  const ids = (count, between) => Array.from({ length: count }, (_, at) => `r${at}`).join(between);
  it.each([
    ['boxes', () => flowchart(ids(MAX_FRAMES + 1, '\n')), /line 50002.*50000 boxes/],
    ['lines', () => flowchart(`${ids(700, ' & ')} --> ${ids(700, ' & ')}`), /400000 lines/],
    ['lines of DOT', () => `graph { {${ids(700, ' ')}} -- {${ids(700, ' ')}} }`, /400000 lines/],
    [
      'repeated labels',
      () => `graph { node [label="${'a'.repeat(50_000)}"] ${ids(400, ' ')} }`,
      /labels come to more/,
    ],
    ['nesting', () => flowchart('subgraph\n'.repeat(MAX_NESTING + 1)), /line 34.*32 deep/],
    ['nesting of DOT', () => `graph ${'{'.repeat(100_000)}`, /32 deep/],
    ['characters', () => flowchart('A\n'.repeat(4_000_001)), /8000000 characters/],
    ['charts', () => `${fenced(flowchart('A'))}\n`.repeat(1001), /1000 charts/],
  ])('is refused: %s', (_, text, reason) => {
    expect(refusal(text())).toMatch(reason);
  });
});

describe('no word is dropped', () => {
  // Each @ becomes a word of its own, and each # the id of one of a few boxes.
  const PIECES = {
    mermaid: [
      '#[@]',
      '#("@<br>@")',
      '#{{@ @}}:::@',
      '# -- @ --> #',
      '# -.->|"@, locked"| # & #',
      '# ==>|@| #',
      '# ~~~|@| #',
      '%% @',
      'subgraph @\n# --- #\nend',
      'subgraph g[@]\nsubgraph @ @\n#\nend\nend',
      'click # "@"',
      'accTitle: @',
      '@ --> #',
      '#[@]:::vertice',
      '#[@]:::unexplored',
    ],
    dot: [
      '# [label="@\\n@"]',
      '# [tooltip=@, @=@]',
      '# -> # [label=@, headlabel=@]',
      '# -> {# @} [@=true]',
      '// @',
      '/* @ */',
      'label="@\\n@"',
      'subgraph cluster_@ { # }',
      'subgraph { label=@; tooltip=@; # -> # }',
      '# [label=<<i>@</i><br/>@>]',
    ],
    prose: ['@ @.', '## @', '### @', '> @', '- @', '## Map\n@', '%% @ %%'],
  };
  const piecesOf = (kind) =>
    fc.array(fc.constantFrom(...PIECES[kind]), { maxLength: 8 }).map((all) => all.join('\n'));
  const mermaid = piecesOf('mermaid').map((body) => flowchart('Hut', body));
  const dot = piecesOf('dot').map((body) => `digraph @ {\nHut\n${body}\n}`);
  const prose = piecesOf('prose').map((text) => text.replaceAll('#', '\0'));
  const note = fc
    .tuple(prose, fc.oneof(mermaid, dot), prose)
    .map(([above, chart, below]) => `\0 @\n${above}\n${fenced(chart, '')}\n${below}`);

  it.each([
    ['a flowchart', mermaid],
    ['a DOT graph', dot],
    ['a note with a chart', note],
  ])('from %s', (_, patterns) => {
    const property = fc.property(patterns, fc.infiniteStream(fc.nat(4)), (pattern, boxes) => {
      const words = [];
      const text = pattern
        .replaceAll('@', () => words[words.push(`zq${words.length}z`) - 1])
        .replaceAll('#', () => `b${boxes.next().value}`)
        .replaceAll('\0', '#');
      const { map } = imported(text);
      expectWhole(map);
      const kept = JSON.stringify(map);
      expect(words.filter((word) => !kept.includes(word))).toEqual([]);
    });
    fc.assert(property, { seed: 11, numRuns: 150 });
  });
});
