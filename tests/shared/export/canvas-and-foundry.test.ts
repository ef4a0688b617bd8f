import { describe, expect, it } from 'vitest';
import { writeFoundry } from '../../../shared/export/foundry/write-foundry';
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
