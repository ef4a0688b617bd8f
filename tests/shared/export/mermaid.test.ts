import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeMermaid } from '../../../shared/export/write-mermaid';
import { tidy } from '../../../shared/text/spacing';
import { playerView } from '../../../shared/views/player-view';
import { all, barriersOf, conduitsOf, imported, namesOf } from '../import/support';

const OPEN_PART = `# The Fen
## Marsh (level 3)
### Gate
- vertice: Arch
- barrier: Hall (locked, level 4)
### Hall
- barrier: Chute (open, one-way)
### Chute
- conduit: Deep/Pool
## Deep (level 5)
### Pool (goal)
- conduit: ?
`;
const SECRET = '### Vault (hidden)\n- barrier: Pool (hidden)\n';
const { map } = imported(OPEN_PART + SECRET);

it('imports again to the same places and links', () => {
  const again = imported(writeMermaid(map).text).map;
  const gist = (each) => ({
    title: each.title,
    nodes: all(each, 'nodes').map(({ name, level }) => [name, level]),
    frames: all(each, 'frames').map(({ name, number, goal, hidden }) => [
      name,
      number,
      goal,
      hidden,
    ]),
    barriers: [barriersOf(each), all(each, 'barriers').map(({ level }) => level)],
    conduits: conduitsOf(each),
    vertices: all(each, 'vertices').map(({ name, frame }) => [name, each.frames[frame].name]),
  });
  expect(gist(again)).toEqual(gist(map));
  expect(conduitsOf(again)).toHaveLength(2);
  expect(writeMermaid(again).text).toBe(writeMermaid(map).text);
});

it('gives players the same bytes, whatever the secrets are', () => {
  const { text } = writeMermaid(playerView(map));
  const plain = imported(
    OPEN_PART.replace('locked, level 4', 'closed')
      .replace(' (goal)', '')
      .replace('level 5', 'level 9'),
  );
  expect(text).toBe(writeMermaid(playerView(plain.map)).text);
  expect(text).toContain('Hall');
  expect(text).not.toMatch(/Vault|level|locked|hidden|goal/);
});

it('keeps whatever a GM types as text', () => {
  const marks = [
    '"',
    ']',
    '|',
    '<b>',
    '#35;',
    '&amp;',
    '%%',
    '`',
    '**',
    '[[',
    '\\n',
    '-->',
    'end',
    'fa:fa-ban',
    'é',
    '🗝',
    ' ',
    'a',
    '\n',
  ];
  const texts = fc
    .array(fc.constantFrom(...marks), { maxLength: 6 })
    .map((parts) => `a${parts.join('')}`);
  const property = fc.property(texts, (text) => {
    const renamed = (record) =>
      Object.fromEntries(Object.entries(record).map(([id, each]) => [id, { ...each, name: text }]));
    const { nodes, frames, barriers } = map;
    const written = writeMermaid({
      ...map,
      title: text,
      nodes: renamed(nodes),
      frames: renamed(frames),
      barriers: renamed(barriers),
    }).text;
    expect(written).not.toMatch(/<b>|%%|`/);
    const again = imported(written).map;
    const names = ['nodes', 'frames', 'barriers'].flatMap((kind) => namesOf(again, kind));
    expect([again.title, ...names]).toEqual(Array(11).fill(tidy(text)));
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

it('says when a chart is too large for most viewers', () => {
  const chain = Array.from({ length: 502 }, (_, at) => `r${at}`).join(' --- ');
  expect(writeMermaid(imported(`flowchart LR\n${chain}`).map).notes).toEqual([
    expect.stringContaining('500 links'),
  ]);
  expect(writeMermaid(map).notes).toEqual([]);
});
