import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES, MAX_FRAMES, MAX_NESTING } from '../../../shared/base/limits';
import { importText } from '../../../shared/import/import-text';
import {
  canvasMap,
  card,
  DONJON_PICTURE,
  donjonDungeon,
  OUTLINE,
  TRIZBORT,
  watabouDungeon,
} from '../../support/foreign-maps';
import { expectWhole } from '../../support/invariants';
import { mutationsOf } from '../../support/mutations';
import { imported, namesOf, refusal } from './support';

const JSON_SOURCES = {
  watabou: watabouDungeon(),
  donjon: donjonDungeon(DONJON_PICTURE),
  canvas: canvasMap(),
};
const nested = (depth) =>
  Array.from({ length: depth }, (_, at) => `${'#'.repeat(3 + at)} F`).join('\n');

describe('a file that is no map', () => {
  it.each([
    ['empty', '\uFEFF \n', /is empty/],
    ['binary', '\x89PNG\r\n\x1a\n\0\0', /line 3 holds binary data/],
    ['prose', '# Shopping\nEggs, and more eggs.\n- flour: some', /no node .* no frame/],
    [
      'other JSON',
      { name: 'app', scripts: {} },
      /JSON of another kind: its top level has name, scripts/,
    ],
    ['another tool’s graph', { nodes: [{ id: 1, label: 'a' }], edges: [] }, /JSON of another kind/],
    ['other XML', '<svg><g/></svg>', /root element is <svg>/],
    ['JSON cut short', '{\n"rects": [', /cut short.*line 2/],
    ['XML cut short', TRIZBORT.slice(0, 300), /cut short or broken at line \d+/],
    [
      'XML with an entity of its own',
      '<!DOCTYPE t [<!ENTITY a "b">]>\n<trizbort>&a;</trizbort>',
      /line 2.*entity/,
    ],
    [
      'a dungeon with a bad room',
      { rects: [{ x: 0, y: 0, w: 'wide', h: 2 }], doors: [] },
      /rects\[0\]\.w: expected number/,
    ],
    ['a dungeon with no room', { rects: [], doors: [] }, /holds no room/],
    ['a card with no place', { nodes: [card('a', 0, undefined)] }, /nodes\[0\]\.y: it is missing/],
    ['a room with no place', TRIZBORT.replace('x="200"', 'x="left"'), /room with id “2”: its “x”/],
    ['a newer project', { format: 'datasphere-atlas', version: 99 }, /newer version/],
  ])('is refused with the cause when it is %s', (_, source, cause) => {
    expect(refusal(source)).toMatch(cause);
  });
});

describe('input past a limit', () => {
  it.each([
    ['bytes', () => 'a'.repeat(MAX_FILE_BYTES + 1), /64 MB/],
    ['lines', () => `## A${'\n'.repeat(1_000_001)}`, /lines/],
    ['a line', () => 'a'.repeat(1_000_001), /Line 1 has more/],
    ['bullets', () => '- key: K\n'.repeat(400_001), /bullets/],
    ['frames', () => '### F\n'.repeat(MAX_FRAMES + 1), /Line 50001: .*frames/],
    ['nesting', () => nested(MAX_NESTING + 1), /Line 33: .*32 deep/],
    ['JSON depth', () => '['.repeat(100_000), /nested more than/],
    ['XML depth', () => `<trizbort>${'<a>'.repeat(100_000)}`, /nested more than 64/],
    [
      'XML depth hidden in attributes',
      () => `<trizbort>${'<a b="/>">'.repeat(100_000)}`,
      /nested more than 64/,
    ],
    ['grid cells', () => ({ rects: [{ x: 0, y: 0, w: 1e5, h: 1e5 }], doors: [] }), /grid cells/],
    ['cards', () => ({ nodes: Array(60_000).fill(card('a', 0, 0, { text: undefined })) }), /rooms/],
  ])('is refused: %s', (_, source, cause) => {
    expect(refusal(source())).toMatch(cause);
  });

  it('is read when it is just within one', () => {
    expectWhole(imported(nested(MAX_NESTING)).map);
  });
});

it('reports characters that were lost to another encoding', () => {
  expect(imported('## A (L1)\n### Caf\uFFFD').report).toMatchObject([
    { line: 2, message: expect.stringContaining('UTF-8') },
  ]);
});

it('takes names such as __proto__ for names', () => {
  const { map } = imported(
    '# __proto__\n## constructor\n### __proto__\n- toString: x\n- barrier: CON (valueOf: 1, open)\n### CON',
  );
  expect(namesOf(map, 'frames')).toEqual(['__proto__', 'CON']);
  expectWhole(map);
});

describe('a damaged file gives a whole map or a reason', () => {
  function expectMapOrReason(text) {
    const result = importText(text, 'map');
    if (result.ok) expectWhole(result.value.map);
    else expect(result.reason).toMatch(/^[A-Z].{8,}\.$/s);
  }
  const texts = { outline: OUTLINE, trizbort: TRIZBORT, watabou: JSON.stringify(watabouDungeon()) };

  it.each(Object.keys(texts))('with its %s text cut, spliced or scrambled', (format) => {
    fc.assert(fc.property(mutationsOf(texts[format]), expectMapOrReason), { seed: 7, numRuns: 80 });
  });

  it.each(Object.keys(JSON_SOURCES))('with values of its %s JSON replaced', (format) => {
    const odd = fc.constantFrom(
      null,
      undefined,
      0,
      -1,
      1,
      2.5,
      1e6,
      1e300,
      '',
      '7',
      '__proto__',
      [],
      {},
      true,
    );
    const changes = fc.array(fc.tuple(fc.nat(250), odd), { minLength: 1, maxLength: 3 });
    const property = fc.property(changes, (list) => {
      const replacements = new Map(list);
      let count = 0;
      expectMapOrReason(
        JSON.stringify(JSON_SOURCES[format], (key, value) =>
          key && replacements.has(++count) ? replacements.get(count) : value,
        ),
      );
    });
    fc.assert(property, { seed: 7, numRuns: 80 });
  });
});
