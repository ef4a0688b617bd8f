import { parseXml } from '@rgrove/parse-xml';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeExport } from '../../../electron/host/export-output';
import { arrangeMap } from '../../../shared/layout/arrange';
import { idsForPlayers } from '../../../shared/views/player-view';
import { buildMap, mapWith, named } from '../../support/maps';
import { elementsIn, exported, readPdf, tool } from '../../support/pdf';
import { mapsDifferingInSecrets } from '../../support/random-map';
import { fileWith, scratchFolder, textOf } from '../../support/scratch';

const EVERY_EXPORT = [
  ...['booklet', 'sheet', 'poster', 'nodes'].map((layout) => ({ format: 'pdf', layout })),
  ...['svg', 'png', 'md', 'canvas', 'mmd', 'foundry'].map((format) => ({
    format,
    layout: 'sheet',
  })),
];

async function bytesOf(map, choices): Promise<string> {
  const { output } = await exported(map, { resolution: 36, crib: true, ...choices });
  return output instanceof Uint8Array
    ? Buffer.from(output).toString('hex')
    : JSON.stringify(output);
}

describe.each(EVERY_EXPORT)('$format ($layout)', (choices) => {
  it('for players is the same bytes whatever the secrets', async () => {
    for (let seed = 0; seed < 6; seed++) {
      const [plain, secretive] = mapsDifferingInSecrets(seed).map((map) => arrangeMap(map));
      const forPlayers = { ...choices, audience: 'players' };
      const isSame = (await bytesOf(plain, forPlayers)) === (await bytesOf(secretive, forPlayers));
      expect(isSame, `seed ${seed}`).toBe(true);
    }
  });

  it('for the GM is the same bytes twice, and shows the secrets', async () => {
    const [plain, secretive] = mapsDifferingInSecrets(0).map((map) => arrangeMap(map));
    const first = await bytesOf(secretive, choices);
    expect(first === (await bytesOf(plain, choices))).toBe(false);
    expect(first === (await bytesOf(structuredClone(secretive), choices))).toBe(true);
  });
});

it('a selection for players leaves out what is hidden in it', async () => {
  const map = mapWith({ nodes: { A: ['Loft', 'Gate', 'Hall'] } }, (_add, id, built) => {
    built.frames[id('Loft')].hidden = true;
  });
  const only = idsForPlayers(map, [named(map, 'Loft').id, named(map, 'Gate').id]);
  const { text } = await readPdf(map, { audience: 'players', layout: 'sheet', only });
  expect(text.match(/Loft|Gate|Hall/g)).toEqual(['Gate']);
});

describe('a name that looks like markup', () => {
  const NAMES = ['</text><script>', '[x](y)', ') Tj (\\', '&amp; "q"'];
  const map = buildMap(
    (add) => {
      const node = add('nodes', { level: 3, name: NAMES[0] }).id;
      NAMES.forEach((name, at) => add('frames', { node, name, position: { x: at * 264, y: 0 } }));
    },
    { title: '</title><script>' },
  );

  it('stays text in a PDF', async () => {
    const { path, text } = await readPdf(map);
    for (const name of NAMES) expect(text).toContain(name);
    expect(tool('qpdf', '--json', path)).not.toMatch(/\/URI|\/JavaScript/);
  });

  it('stays text in an SVG', async () => {
    const svg = parseXml((await exported(map, { format: 'svg' })).output);
    expect(elementsIn(svg, 'script')).toEqual([]);
    expect(elementsIn(svg, 'title')[0].text).toBe(map.title);
    expect(elementsIn(svg, 'text').map(({ text }) => text)).toEqual(expect.arrayContaining(NAMES));
  });
});

describe('a PNG', () => {
  async function look(map, resolution) {
    const { output, notes } = await exported(map, { format: 'png', resolution });
    const header = Buffer.from(output);
    return { width: header.readUInt32BE(16), path: fileWith('map.png', output), notes };
  }

  it('has the chosen resolution', async () => {
    const map = mapWith({ nodes: { A: ['Gate'] } });
    const [low, high] = [await look(map, 72), await look(map, 288)];
    expect([low.width, high.width]).toEqual([496, 1984]);
    expect(high.notes).toEqual([]);
  });

  it('of a vast map says that it has a lower resolution, and still shows both ends', async () => {
    const map = buildMap((add) => {
      for (const x of [-20_000, 20_000]) add('frames', { name: 'End', position: { x, y: 0 } });
    });
    const { width, path, notes } = await look(map, 1200);
    expect(notes).toEqual([expect.stringContaining(`${width} ×`)]);
    expect(width).toBeLessThanOrEqual(16_384);

    tool('mutool', 'draw', '-w', `${width}`, '-o', `${path}.pgm`, path);
    const grey = readFileSync(`${path}.pgm`);
    const [, across, down] = grey.toString('latin1', 0, 30).split(/\s/).map(Number);
    const cards = grey.subarray(-across * Math.floor(down / 2)).subarray(0, across);
    const inked = [...cards.keys()].filter((x) => cards[x] < 200);
    expect(inked[0]).toBeLessThan(across * 0.01);
    expect(inked.at(-1)).toBeGreaterThan(across * 0.99);
  });
});

describe('an export that cannot be written', () => {
  it('leaves no new folder', async () => {
    const parent = scratchFolder();
    const files = [
      { path: 'first.json', text: '{}' },
      { path: `${'long'.repeat(100)}.json`, text: '{}' },
    ];
    expect(await writeExport(join(parent, 'foundry'), { output: files })).toMatchObject({
      ok: false,
    });
    expect(readdirSync(parent)).toEqual([]);
  });

  it('leaves an old folder as it was', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'first.json'), 'old');
    mkdirSync(join(folder, 'second.json'));
    const files = ['first.json', 'second.json'].map((path) => ({ path, text: 'new' }));
    expect((await writeExport(folder, { output: files })).reason).toContain(
      '“second.json” in it is a folder',
    );
    expect(readdirSync(folder)).toEqual(['first.json', 'second.json']);
    expect(textOf(join(folder, 'first.json'))).toBe('old');
  });
});

it('an SVG’s searchable text leaves no mark in an outside reader', async () => {
  const { output: svg } = await exported(mapWith({ nodes: { Mill: ['Weir'] } }), { format: 'svg' });
  const bare = svg.replace(/<text .*?<\/text>/g, '');
  const pixels = (text) =>
    tool('mutool', 'draw', '-F', 'pgm', '-o', '-', fileWith('map.svg', text));
  expect(bare).not.toBe(svg);
  expect(pixels(svg) === pixels(bare)).toBe(true);
});
