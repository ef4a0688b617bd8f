import { readdirSync } from 'node:fs';
import { readProject } from '../../electron/host/read-project';
import { clashesIn, trespassesIn } from '../../shared/scene/clashes';
import { drawView } from '../../shared/scene/scene';
import { gmView } from '../../shared/views/gm-view';
import { smallAdventures } from '../support/adventures';
import { sheetOf } from '../support/sheets';
import type { Figure } from './support/figures';

const SAMPLES = 'assets/samples';

export async function measure(): Promise<Figure[]> {
  const samples = await Promise.all(
    readdirSync(SAMPLES).map(
      async (file) => (await readProject(`${SAMPLES}/${file}`)).value.project.map,
    ),
  );
  const maps = [...smallAdventures(100), ...samples];
  const sheets = ['a4', 'letter'].map((paper) => maps.map((map) => sheetOf(map, { paper })));
  const drawings = {
    screen: maps.map((map) => gmView(map)).map((view) => ({ view, ...drawView(view) })),
    paper: sheets.flat().map(({ plate }) => plate),
  };
  const count = (some, faultsIn) =>
    some.reduce((sum, { view, depictions }) => sum + faultsIn(view, depictions).length, 0);
  const legible = (some) =>
    some.slice(0, 100).filter(({ smallestType }) => smallestType >= 8).length;
  const smallest = (some) => Math.min(...some.map(({ smallestType }) => smallestType));
  return [
    ...Object.entries(drawings).flatMap(([where, some]) => [
      { name: `label_overlaps_on_${where}_count`, value: count(some, clashesIn), atMost: 0 },
      {
        name: `conduits_through_islands_on_${where}_count`,
        value: count(some, trespassesIn),
        atMost: 0,
      },
    ]),
    { name: 'legible_a4_sheets_of_100_count', value: legible(sheets[0]), atLeast: 95 },
    { name: 'legible_letter_sheets_of_100_count', value: legible(sheets[1]), atLeast: 95 },
    {
      name: 'smallest_type_generated_pt',
      value: smallest(sheets.flatMap((some) => some.slice(0, 100))),
    },
    {
      name: 'smallest_type_samples_pt',
      value: smallest(sheets.flatMap((some) => some.slice(100))),
      atLeast: 8,
    },
  ];
}
