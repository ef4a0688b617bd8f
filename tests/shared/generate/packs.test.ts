import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TABLE_NAMES, tablePackSchema } from '../../../shared/catalogue/table-pack';
import { rollMap } from '../../../shared/generate/generate';
import { readPack } from '../../../shared/generate/packs/read-pack';
import { tablesWith } from '../../../shared/generate/packs/tables-with';
import { mutationsOf } from '../../support/mutations';

const CSV = `table,roll,name,text
features,01–04,Glass bees,"They sting, sweetly."
features,05–99,Slow bell,About to sound.
features,00,Last door,
`;
const JSON_PACK = JSON.stringify({
  name: 'Bees',
  tables: {
    features: [
      { roll: '01-04', name: 'Glass bees', text: 'They sting, sweetly.' },
      { from: 5, to: 99, name: 'Slow bell', description: 'About to sound.' },
      { roll: 100, name: 'Last door' },
    ],
  },
});
const tablesIn = (text, name = 'pack.csv') => {
  const pack = readPack(text, name);
  return pack.ok ? pack.value.tables : pack.reason;
};
const withoutTable = CSV.replace(/^\w+,/gm, '');

describe('reading a table pack', () => {
  it('reads ranges as tables print them', () => {
    expect(tablesIn(CSV).features).toMatchObject([
      { from: 1, to: 4, name: 'Glass bees', text: 'They sting, sweetly.' },
      { from: 5, to: 99 },
      { from: 100, to: 100 },
    ]);
  });

  it.each([
    ['JSON', JSON_PACK],
    ['a BOM and Windows line ends', `\uFEFF${CSV.replaceAll('\n', '\r\n')}`],
    ['semicolons', CSV.replace(/,(?! )/g, ';')],
    ['tabs', CSV.replace(/,(?! )/g, '\t')],
    ['a title and blank rows', `My tables, spring\n\n${CSV.replaceAll('\n', '\n,,,\n')}`],
    ['other headings', CSV.replace('table,roll,name,text', ' Table ,D100,Result,Description')],
    ['the zeros that a spreadsheet drops', CSV.replace('01–04', '1 - 4').replace(',00,', ',0,')],
    [
      'the table named only once',
      CSV.replaceAll('\nfeatures', '\n').replace('\n', '\nFrame Features'),
    ],
    ['the table named by a heading', withoutTable.replace('name', 'Feature')],
    ['numbers as a spreadsheet formats them', CSV.replace(',00,', ',1E+02,').replace('05', "'05")],
    ['hard spaces', CSV.replace('Slow bell', 'Slow\u00a0bell')],
    ['the table named by its title', `Features\n${withoutTable}`],
  ])('reads the same with %s', (_how, text) => {
    expect(tablesIn(text)).toEqual(tablesIn(CSV));
  });

  it('takes the table from the file’s name, numbers rows that have no roll, and keeps other columns', () => {
    expect(tablesIn('name,mood\nWet,sad\nDry,\n', 'my_qualities.csv').qualities).toMatchObject([
      { from: 1, name: 'Wet', text: 'mood: sad' },
      { from: 2, name: 'Dry' },
    ]);
  });

  it.each([
    [
      CSV.replace('05–99', '07–99'),
      'Features, row 3: there is a gap before it, with no row for 05–06.',
    ],
    [CSV.replace('05–99', '03–99'), 'Features, row 3: it overlaps row 2 on 03–04.'],
    [
      CSV.replace(/features,00.*/, ''),
      'Features, row 3: there is a gap after it, with no row for 00.',
    ],
    ['d6,hazard\n1-5,Bite\n', 'Hazards, row 2: there is a gap after it, with no row for 6.'],
    ['d6,hazard\n1-7,Bite\n', 'Hazards, row 2: a d6 cannot roll 7.'],
    [CSV.replace('01–04', '4-Jan'), 'row 2: “4-Jan” is not a roll'],
    [CSV.replace('01–04', ''), 'row 2: it has no roll.'],
    [CSV.replace('05–99', '5-1001'), 'at most 1000 sides'],
    [CSV.replace('sweetly."', 'sweetly.'), 'Row 2: a quotation mark is not closed'],
    [CSV.replaceAll('"', ''), 'Row 2 has more cells than there are headings.'],
    [CSV.replaceAll('features', 'weather'), 'There is no table “weather” (row 2).'],
    [withoutTable, 'It does not say which table it is.'],
    ['creature,level\nWasp,14\n', 'row 2: level “14” is not a whole number from 0 to 10.'],
    ['creature,health\nWasp,lots\n', 'row 2: health “lots” is not a whole number.'],
    ['creature,count\nWasp,999d6\n', 'row 2: “999d6” must roll from 1 to 100 dice.'],
    [JSON_PACK.slice(0, 60), 'It is cut short'],
    ['{"tables": {"features": 3}}', '“features” must be a list of rows.'],
    [' \n', 'It is empty.'],
    ['1,Bees\n2,Bell\n', 'No row of it has headings.'],
    [`feature\n${'x'.repeat(5001)}`, 'more than 5,000 characters'],
    [`feature\n${'x\n'.repeat(1020)}`, 'at most 1000 sides.\nAnd 8 more.'],
    [CSV.padEnd(1_000_001), 'at most 1,000,000 characters'],
  ])('names the cause and the row, case %#', (text, reason) => {
    expect(tablesIn(text)).toContain(reason);
  });

  it('either refuses a damaged pack or gives one that generates', () => {
    const sources = TABLE_NAMES.flatMap((table) =>
      [CSV, JSON_PACK].map((text) => text.replaceAll('features', table)),
    );
    let accepted = 0;
    fc.assert(
      fc.property(fc.oneof(...sources.map(mutationsOf)), (text) => {
        const pack = readPack(text, 'pack');
        if (!pack.ok) return void expect(pack.reason).toMatch(/\.$/);
        accepted++;
        const tables = tablesWith([tablePackSchema.parse(pack.value)]);
        expect(rollMap({ seed: 'mutant', tables }).ok).toBe(true);
      }),
      { seed: 4, numRuns: 800 },
    );
    expect(accepted).toBeGreaterThan(10);
  });
});

it('generates from the GM’s tables, a later pack winning', () => {
  const later = `table,name,level,count
themes,Drowned mint,,
features,Coin rain,,
qualities,Damp,,
creatures,framebreaker,,2
hazards,Trapdoor,,
cyphers,Bent penny,1d4 + 6,
artifacts,Die stamp,9,
places,Old Quay,,`;
  const tables = tablesWith([CSV, later].map((text) => readPack(text, 'pack.csv').value));
  const map = rollMap({ seed: 'own', nodes: 12, tables }).value;
  const seen = (collection, pick) =>
    [...new Set(Object.values(map[collection]).flatMap(pick))].sort();

  expect(seen('nodes', ({ theme }) => theme)).toEqual(['Drowned mint']);
  expect(seen('frames', ({ features }) => features)).toEqual(['Coin rain']);
  expect(seen('frames', ({ qualities }) => qualities.map(({ text }) => text))).toEqual(['Damp']);
  expect(seen('occupants', ({ name, health, count }) => `${name} ${health} ${count}`)).toEqual([
    'Framebreaker 35 2',
  ]);
  expect(seen('barriers', ({ hazard }) => hazard?.text ?? [])).toEqual(['Trapdoor']);
  expect(seen('items', ({ name, level }) => (level >= 7 ? name : []))).toEqual([
    'Bent penny',
    'Die stamp',
  ]);
  expect(seen('vertices', ({ realSide }) => realSide.endsWith(' in Old Quay'))).toEqual([true]);
});
