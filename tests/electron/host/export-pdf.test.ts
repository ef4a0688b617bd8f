import { describe, expect, it } from 'vitest';
import { readProject } from '../../../electron/host/read-project';
import { parseProject } from '../../../shared/file/parse-project';
import { generateMap } from '../../../shared/generate/generate';
import { arrangeMap } from '../../../shared/layout/arrange';
import { sideSchema } from '../../../shared/model/links';
import { emptyMap } from '../../../shared/model/map';
import { mapWithEveryField } from '../../support/every-field';
import { fileWith } from '../../support/invariants';
import { buildMap, mapWith, named } from '../../support/maps';
import { exported, faultsOn, readPdf, smallestType, tool } from '../../support/pdf';
import { randomMap } from '../../support/random-map';

const sample = async (name) =>
  (await readProject(`assets/samples/${name}.datasphere`)).value.project.map;
const spring = await sample('the-overdue-spring');
const words = (stem, count) => Array.from({ length: count }, (_, at) => `${stem}${at}`);

const [LONG_NAME, LONG_NOTE] = [words('name', 45), words('note', 700)];
const awkward = buildMap(
  (add) => {
    const node = add('nodes', { level: 3, name: 'Far west', position: { x: -3000, y: -900 } }).id;
    const long = { name: LONG_NAME.join(' '), notes: LONG_NOTE.join(' ') };
    const from = add('frames', { node, ...long, position: { x: -300, y: 0 } }).id;
    add('barriers', { from, to: add('frames', { node, name: 'W'.repeat(80) }).id });
    add('nodes', { level: 3, name: 'Empty' });
    add('frames', { name: 'Adrift', position: { x: 500, y: 500 } });
  },
  { title: words('Title', 30).join(' ') },
);
const ROOMS = words('Room', 70);
const crowded = arrangeMap(
  mapWith({
    nodes: { Warren: ROOMS },
    barriers: ROOMS.slice(1).map((room, index) => [ROOMS[Math.floor(index / 3)], room]),
  }),
);
const generated = generateMap({ seed: 'print', nodes: 6 }).value;
const MAPS = { spring, awkward, crowded, generated, empty: emptyMap() };
const PAPERS = [
  { paper: 'a4', orientation: 'portrait' },
  { paper: 'letter', orientation: 'landscape' },
];

describe.each(Object.entries(MAPS))('the %s map', (_name, map) => {
  const cases = ['booklet', 'sheet', 'poster'].flatMap((layout) =>
    PAPERS.map((paper) => ({ layout, ...paper })),
  );
  it.each(cases)('makes a sound $layout on $paper $orientation', async (choices) => {
    const { path, pages, notes, text } = await readPdf(map, choices);
    expect(tool('qpdf', '--check', path)).toContain('No syntax or stream encoding errors');
    expect(faultsOn(pages)).toEqual([]);
    expect([pages[0].width, pages[0].height]).toEqual(
      choices.paper === 'a4' ? [595.28, 841.89] : [792, 612],
    );
    for (const font of tool('pdffonts', path).trim().split('\n').slice(2))
      expect(font).toMatch(/yes yes yes/);
    expect(tool('pdfimages', '-list', path).trim().split('\n')).toHaveLength(2);
    expect(text).not.toMatch(/p\. [0–]|undefined|NaN/);
    const isSmall = smallestType(path) < 8;
    if (choices.layout === 'sheet') expect(pages).toHaveLength(1);
    else expect(isSmall).toBe(false);
    expect(notes).toEqual(isSmall ? [expect.stringContaining('poster')] : []);
  });
});

describe('a booklet', () => {
  it('opens on the network, the ways and the keys, in either orientation', async () => {
    for (const paper of PAPERS) {
      const [first] = (await readPdf(spring, paper)).texts;
      for (const part of ['The Overdue Spring', 'Millrace', 'Ways in', 'Ways home', 'Keys'])
        expect(first).toContain(part);
    }
  });

  it('works out a lock, and names the page on which each far frame’s entry is', async () => {
    const { text, texts } = await readPdf(spring);
    expect(text).toMatch(
      /Touch 6 \(18\)\. Lock 4 \(12\)\..{0,120}Codebreak 4 rolls.{0,160}Kick 6 \(18\)/,
    );
    const references = [...text.matchAll(/Conduit to (\d+ [^,.]+?) in [^,]+, p\. (\d+)/g)];
    expect(references.length).toBeGreaterThan(6);
    for (const [, frame, page] of references)
      expect(texts[page - 1]).toMatch(new RegExp(`${frame} entry \\d+ \\(\\d+\\) seen`));
  });

  it('gives a lock once where its sides are alike, and twice where they differ', async () => {
    const textOf = async (back) => {
      const map = buildMap((add) => {
        const node = add('nodes', { level: 4 }).id;
        const [from, to] = [0, 264].map((x) => add('frames', { node, position: { x, y: 0 } }).id);
        add('barriers', { from, to, state: 'locked', ...back });
      });
      return (await readPdf(map)).text;
    };
    const alike = await textOf({});
    expect(alike.match(/Codebreak \S+/g)).toEqual(['Codebreak 4']);
    expect(alike).toContain('Locked. Pass 2 actions. Touch 6 (18). Details under frame 1.');
    const unlike = await textOf({ back: sideSchema.parse({ state: 'locked', level: 2 }) });
    expect(unlike.match(/Codebreak \S+/g)).toEqual(['Codebreak 4', 'Codebreak 2']);
  });

  it('works out a frame’s lock when only a wall adjoins it', async () => {
    const map = buildMap((add) => {
      const node = add('nodes', { level: 3 }).id;
      const from = add('frames', { node, lock: { stops: 'both' } }).id;
      const to = add('frames', { node, position: { x: 264, y: 0 } }).id;
      add('barriers', { from, to, state: 'wall' });
    });
    expect((await readPdf(map)).text).toMatch(/Locked\. .*Lock 3 \(9\).*Codebreak 3 rolls/);
  });

  it('lists a vertice that goes both ways once', async () => {
    const map = buildMap((add) => {
      const frame = add('frames', { node: add('nodes', { level: 3 }).id }).id;
      add('vertices', { frame, name: 'Obelisk', direction: 'both' });
    });
    const [first] = (await readPdf(map)).texts;
    expect(first.match(/Ways (in and home|in|home)/g)).toEqual(['Ways in and home']);
    expect(first.match(/Obelisk Vertice, in and out\. At/g)).toHaveLength(1);
  });

  it('draws a map lower where that keeps its node on one page', async () => {
    const { texts } = await readPdf(spring, { only: [named(spring, 'Seed Library').id] });
    expect(texts).toHaveLength(2);
  });

  it.each([0, 1])(
    'shows a map once beside each part of its key, after %i nodes',
    async (before) => {
      const map = buildMap((add) => {
        const frameIn = (node, at, sentences) => {
          const notes = `${node.name}Note${at}. ${'It hums a little. '.repeat(sentences)}`;
          return add('frames', { node: node.id, notes, position: { x: at * 264, y: 0 } }).id;
        };
        if (before) frameIn(add('nodes', { level: 3, name: 'Porch' }), 0, 120);
        const hall = add('nodes', { level: 3, name: 'Hall' });
        const [frame] = [0, 1, 2, 3, 4, 5].map((at) => frameIn(hall, at, 220));
        const far = frameIn(add('nodes', { level: 3, name: 'Yard' }), 0, 1);
        add('conduits', { ends: [{ frame }, { frame: far }] });
      });
      const { texts, pages } = await readPdf(map);
      const pageOf = (word) => texts.findIndex((text) => text.includes(word)) + 1;
      expect(pageOf('6 frames')).toBe(2 + before);
      const stub = new RegExp(`to Yard\\s1, p\\. ${pageOf('YardNote0.')}\\b`, 'g');
      const spreads = new Set([0, 1, 2, 3, 4, 5].map((at) => pageOf(`HallNote${at}.`) >> 1));
      expect(spreads.size).toBeGreaterThan(1);
      for (const spread of spreads) {
        const facing = texts.slice(2 * spread - 1, 2 * spread + 1).join(' ');
        expect(facing.match(stub)).toHaveLength(1);
      }
      expect(faultsOn(pages)).toEqual([]);
    },
  );

  it('sets the key between the maps of a node that needs several', async () => {
    const { texts } = await readPdf(crowded);
    const lastMap = texts.findLastIndex((text) => /Map \d+ of/.test(text));
    expect(texts.findIndex((text) => text.includes('Map on p.'))).toBeLessThan(lastMap);
  });

  it('has a bookmark for each node and frame', async () => {
    const { outlines } = JSON.parse(
      tool('qpdf', '--json', '--json-key=outlines', (await readPdf(spring, { crib: true })).path),
    );
    expect(outlines.map(({ title }) => title)).toEqual([
      'Overview',
      ...Object.values(spring.nodes).map(({ name }) => name),
      'Rules crib',
    ]);
    expect(outlines.flatMap(({ kids }) => kids)).toHaveLength(Object.keys(spring.frames).length);
  });

  it.each([3, 60])('keeps an entry of %i sentences on one page', async (length) => {
    const map = buildMap((add) => {
      const node = add('nodes', { level: 3 }).id;
      for (let at = 0; at < 24; at++) {
        const notes = `first${at}. ${'It hums a little. '.repeat(length + at)}`;
        const frame = add('frames', { node, notes, position: { x: at * 264, y: 0 } }).id;
        add('items', { frame, name: `last${at}.`, notes: 'It rattles. '.repeat(length) });
      }
    });
    const { texts } = await readPdf(map);
    const pageOf = (word) => texts.findIndex((text) => text.includes(word));
    expect(pageOf('first23.')).toBeGreaterThan(pageOf('first0.'));
    for (let at = 0; at < 24; at++) expect(pageOf(`last${at}.`)).toBe(pageOf(`first${at}.`));
  });

  it('gives a long name and a long note in full, to two readers', async () => {
    const { path, text } = await readPdf(awkward);
    for (const read of [text, tool('mutool', 'draw', '-F', 'txt', path)])
      expect(read.split(/\s+/)).toEqual(expect.arrayContaining([...LONG_NAME, ...LONG_NOTE]));
  });

  it('prints only the chosen nodes, and gives no page for the rest', async () => {
    const { text } = await readPdf(spring, { only: [named(spring, 'Millrace').id] });
    expect(text).toContain('Eel Trap');
    expect(text).toContain('Complaints Desk in The Porch.');
    expect(text).not.toContain('Boot Room 2 (6)');
  });

  it('prints what the rulesets say, for the GM alone', async () => {
    const lines = { 'the-quiet-ledger': 'OCV 3', 'the-salt-bell': 'Stable Weakened Cracked' };
    for (const [name, line] of Object.entries(lines)) {
      const map = await sample(name);
      const { text, pages } = await readPdf(map);
      expect(text).toContain(line);
      expect(faultsOn(pages)).toEqual([]);
      expect((await readPdf(map, { audience: 'players' })).text).not.toContain(line);
    }
  });

  it('stays legible with every field filled', async () => {
    const { map } = parseProject(fileWith(mapWithEveryField())).value.project;
    const { pages, text } = await readPdf(map);
    expect(faultsOn(pages)).toEqual([]);
    expect(text).not.toMatch(/undefined|NaN|\[object/);
  });

  it('stays legible on random maps', async () => {
    for (const map of [1, 2, 3].map((seed) => arrangeMap(randomMap(seed))))
      expect(faultsOn((await readPdf(map, { crib: true, paper: 'letter' })).pages)).toEqual([]);
  });
});

it('a poster has every frame’s name whole on some tile', async () => {
  const { texts } = await readPdf(crowded, { layout: 'poster' });
  expect(texts[0]).toContain('Assembly plan');
  expect(texts.slice(1).join(' ').split(' ')).toEqual(expect.arrayContaining(ROOMS));
});

it('a poster has no tile for the bare border of a node', async () => {
  const map = buildMap((add) => {
    const node = add('nodes', { level: 3 }).id;
    for (const x of [0, 9000]) add('frames', { node, position: { x, y: 0 } });
  });
  const [plan, ...tiles] = (await readPdf(map, { layout: 'poster' })).texts;
  expect(plan).toContain('left out');
  expect(tiles).toEqual([expect.stringContaining('Frame 1'), expect.stringContaining('Frame 2')]);
});

it('a sheet of a selection shows it alone, and where its doors lead', async () => {
  const only = ['Gauge Walk', 'Sluice House'].map((name) => named(spring, name).id);
  const { text, notes } = await readPdf(spring, { layout: 'sheet', only });
  expect(text).toContain('Gauge Walk');
  expect(text).toContain('to Millrace / Wheel Pit');
  expect(text).not.toContain('Boot Room');
  expect(notes).toEqual([]);
});

describe('scripts', () => {
  it('prints Latin, Greek, Cyrillic, Chinese and Japanese, on the map and in the key', async () => {
    const names = ['Żółć Łąki', 'Πύλη Ψυχής', 'Щит Жнеца', '数据之门', 'ひみつの図書館'];
    const map = mapWith({ nodes: { 迷宮: names } });
    for (const layout of ['booklet', 'poster']) {
      const { text, notes, pages } = await readPdf(map, { layout });
      for (const name of names) expect(text).toContain(name);
      expect([...notes, ...faultsOn(pages)]).toEqual([]);
    }
  });

  it.each(['pdf', 'svg', 'png'])('names a missing glyph and its frame, in %s', async (format) => {
    const map = mapWith({ nodes: { Babel: ['Gate ก', 'Well ع', 'Plain'] } });
    expect((await exported(map, { format })).notes).toEqual([
      expect.stringContaining('ก (U+0E01), in “Gate ก”'),
      expect.stringContaining('ع (U+0639), in “Well ع”'),
    ]);
  });
});
