import { describe, expect, it } from 'vitest';
import { writeFoundry } from '../../../shared/export/foundry/write-foundry';
import { chosenPart } from '../../../shared/export/order';
import { writeCanvas } from '../../../shared/export/write-canvas';
import { writeMarkdown } from '../../../shared/outline/write/write-markdown';
import { playerView } from '../../../shared/views/player-view';
import { OUTLINE } from '../../support/foreign-maps';
import { mapWith } from '../../support/maps';
import { all, barriersOf, conduitsOf, imported } from '../import/support';

const { map } = imported(OUTLINE);

it('writes a canvas that imports with the same nodes, frames and links', () => {
  const again = imported(writeCanvas(map).text).map;
  const places = (each) =>
    all(each, 'frames').map(({ name, node }) => [
      name,
      each.nodes[node].name,
      each.nodes[node].level,
    ]);
  expect(places(again)).toEqual(places(map));
  expect(barriersOf(again)).toEqual(barriersOf(map));
  expect(conduitsOf(again)).toEqual(["Keeper's Desk> >Lip"]);
});

it('gives a canvas an arrow only where a link is one-way', () => {
  const barriers = [
    ['A', 'B'],
    ['B', 'C', { oneWay: true }],
  ];
  const { edges } = JSON.parse(
    writeCanvas(mapWith({ nodes: { N: ['A', 'B', 'C'] }, barriers })).text,
  );
  expect(edges.map(({ toEnd }) => toEnd)).toEqual(['none', 'arrow']);
});

it('brings a node’s text back from a canvas as its notes, and makes no frame of it', () => {
  const told = imported('# Tale\nA premise.\n## Keep\nCold halls.\n### Gate').map;
  const again = imported(writeCanvas(told).text).map;
  expect(all(again, 'frames').map(({ name }) => name)).toEqual(['Gate']);
  expect([again.notes, all(again, 'nodes')[0].notes]).toEqual([
    expect.stringContaining('A premise.'),
    expect.stringContaining('Cold halls.'),
  ]);
});

it('gives players only the vertices of the nodes that are chosen', () => {
  const view = playerView(
    imported('## A\n### Gate\n- vertice: Arch\n## B\n### Yard\n- vertice: Well').map,
  );
  expect(chosenPart({ source: view, only: ['node_1'] }).vertices.map(({ name }) => name)).toEqual([
    'Arch',
  ]);
});

describe('Foundry export', () => {
  const documents = new Map(
    writeFoundry(map).files.map(({ path, text }) => [path, JSON.parse(text)]),
  );

  it('has a journal for each node, with the GM’s text in a secret section', () => {
    const journal = documents.get('journal-02-reading-rooms-gm.json');
    expect(journal._stats).toEqual({ coreVersion: '12.331' });
    expect(journal.pages.map(({ name }) => name)).toEqual([
      'Reading Rooms',
      '1. Porch',
      '2. Stacks',
      "3. Keeper's Desk",
      '4. Drawer',
    ]);
    expect(new Set(journal.pages.map(({ _id }) => /^\w{16}$/.exec(_id)[0])).size).toBe(5);
    const [open, secret] = journal.pages[1].text.content.split('<section class="secret"');
    expect(open).toContain('Brine drips upward.');
    expect(open).not.toContain('Tally');
    expect(secret).toMatch(/Tally.*Kick: 6 \(18\).*8 damage/);
  });

  it('has an NPC for each creature', () => {
    expect(documents.get('npc-01-salt-moth.json')).toMatchObject({
      type: 'npc',
      system: {
        version: 3,
        basic: { level: 2 },
        pools: { health: { value: 6, max: 6 } },
        combat: { damage: 2, armor: 1 },
      },
      prototypeToken: { bar1: { attribute: 'pools.health' } },
    });
  });

  it('has an NPC for each of two namesakes that differ, and one for two that do not', () => {
    const wasps = imported(
      '## N\n### A\n- creature: Wasp (level 2)\n- creature: Wasp (level 2)\n- creature: Wasp (level 5)',
    ).map;
    const npcs = writeFoundry(wasps).files.filter(({ path }) => path.startsWith('npc'));
    expect(npcs.map(({ text }) => JSON.parse(text).system.basic.level)).toEqual([2, 5]);
  });

  it('keeps markup out of its pages, and paths out of its file names', () => {
    const hostile = mapWith({
      nodes: { '../CON': ['<script>', 'B'], '..\\CON': [' '] },
      barriers: [['<script>', 'B', { notes: '<img src=x>' }]],
    });
    const { files } = writeFoundry(hostile);
    expect(files.map(({ path }) => path)).toEqual([
      'journal-01-con-gm.json',
      'journal-02-con-gm.json',
    ]);
    const contents = files
      .flatMap(({ text }) => JSON.parse(text).pages.map((page) => page.text.content))
      .join();
    expect(contents).toContain('&#60;script&#62;');
    expect(contents).not.toMatch(/<script|<img/);
  });
});

it.each([writeMarkdown, writeCanvas, writeFoundry])(
  'tells players no level or secret in %o',
  (write) => {
    const { text, files } = write(playerView(map, {}));
    const written =
      text ??
      files
        .map((file) => JSON.parse(file.text).pages.map((page) => page.name + page.text.content))
        .join();
    expect(written).toContain('Brine drips upward.');
    expect(written).not.toMatch(/level|Tally|moth|Drawer|damage|dissolving/i);
  },
);
