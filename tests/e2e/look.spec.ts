import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectOf } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import { mapWith } from '../support/maps';
import { scratchFolder } from './support/atlas';
import {
  clickOn,
  dragBetween,
  groundAt,
  isDrawn,
  labelOf,
  letteringOf,
  pointBetween,
  pointOf,
} from './support/canvas';
import { editorOf } from './support/editor';
import { expect, test } from './support/test';

const shifted = (point, x, y) => ({ x: point.x + x, y: point.y + y });

function fileOf(map) {
  const file = join(scratchFolder(), 'look.datasphere');
  writeFileSync(file, serialiseProject(projectOf(map)));
  return file;
}

const harbour = () =>
  fileOf(
    mapWith(
      {
        nodes: { Quay: ['Steps', 'Toll House'], Vault: ['Cell'] },
        barriers: [['Steps', 'Toll House']],
        conduits: [['Steps', 'Cell']],
      },
      (add, id, map) => {
        map.frames[id('Cell')].readAloud = 'Water drips upwards.';
        add('occupants', { name: 'Gaoler', frame: id('Cell') });
      },
    ),
  );

test('a GM sizes a frame, moves its name and bends a link by their handles, and resets each', async ({
  launch,
}) => {
  const { page } = await launch({ file: harbour() });
  await labelOf(page, 'VAULT');
  const toll = await pointOf(page, 'Toll House');
  const sizeGrip = async () => {
    const disc = await pointOf(page, 'Toll House');
    const out = (disc.width / 2 + 8) * Math.SQRT1_2;
    return shifted(disc, out, out);
  };

  await test.step('size', async () => {
    await clickOn(page, 'Toll House');
    const grip = await sizeGrip();
    await dragBetween(page, grip, shifted(grip, 300, 0));
    await expect
      .poll(async () => (await pointOf(page, 'Toll House')).width)
      .toBeCloseTo(2 * toll.width, 0);
    const { x, y } = await sizeGrip();
    await page.mouse.dblclick(x, y);
    await expect
      .poll(async () => (await pointOf(page, 'Toll House')).width)
      .toBeCloseTo(toll.width, 0);
  });

  await test.step('the side of its name', async () => {
    await expect.poll(async () => (await labelOf(page, 'Toll House')).y).toBeGreaterThan(toll.y);
    const name = await labelOf(page, 'Toll House');
    await dragBetween(page, shifted(name, -name.width / 2 - 8, 0), shifted(toll, 0, -90));
    await expect.poll(async () => (await labelOf(page, 'Toll House')).y).toBeLessThan(toll.y);
    await page.keyboard.press('ControlOrMeta+Z');
    await expect.poll(async () => (await labelOf(page, 'Toll House')).y).toBeGreaterThan(toll.y);
  });

  await test.step('a bend, which the corridor and its land follow', async () => {
    const door = await pointBetween(page, 'Steps', 'Toll House');
    const bend = shifted(door, 0, 130);
    const sea = await groundAt(page, shifted(bend, 0, 22));
    await page.mouse.click(door.x, door.y);
    await dragBetween(page, door, bend);
    await expect.poll(() => groundAt(page, shifted(bend, 0, 22))).not.toBe(sea);
    await page.mouse.dblclick(bend.x, bend.y);
    await expect.poll(() => groundAt(page, shifted(bend, 0, 22))).toBe(sea);
  });

  await test.step('a name on the link', async () => {
    const door = await pointBetween(page, 'Steps', 'Toll House');
    await page.mouse.dblclick(door.x, door.y);
    await page.getByLabel('Name of the barrier').fill('Wicket');
    await page.keyboard.press('Enter');
    expect(Math.abs((await labelOf(page, 'Wicket')).x - door.x)).toBeLessThan(40);
  });
});

test('a shore follows a dragged frame, and the edge of the map pans', async ({ launch }) => {
  const { page } = await launch({ file: harbour() });
  await labelOf(page, 'VAULT');
  const area = await page.getByRole('application').boundingBox();
  const [toll, cell] = [await pointOf(page, 'Toll House'), await pointOf(page, 'Cell')];
  const land = await groundAt(page, toll);
  const away = shifted(toll, 60, 170);
  expect(await groundAt(page, away)).not.toBe(land);

  await dragBetween(page, toll, away, async () => {
    await expect.poll(() => groundAt(page, away)).toBe(land);
    await page.mouse.move(area.x + area.width + 20, away.y);
    await expect.poll(async () => (await pointOf(page, 'Cell')).x).toBeLessThan(cell.x - 30);
    await page.mouse.move(away.x, away.y);
  });
  await expect
    .poll(async () => Math.abs((await pointOf(page, 'Toll House')).x - away.x))
    .toBeLessThan(8);
});

test('pointing shows a frame’s text and contents, and a collapsed node keeps its conduits', async ({
  launch,
}) => {
  const { page } = await launch({ file: harbour() });
  const cell = await pointOf(page, 'Cell');
  await page.mouse.move(cell.x, cell.y);
  await expect(page.getByRole('tooltip')).toContainText('Water drips upwards.');
  await expect(page.getByRole('tooltip')).toContainText('Gaoler');

  const title = await labelOf(page, 'QUAY');
  await page.mouse.click(title.x, title.y, { button: 'right' });
  await page
    .getByRole('menuitem', { name: /^Collapse/ })
    .or(page.getByRole('menuitemcheckbox', { name: /^Collapse/ }))
    .click();
  await expect.poll(() => isDrawn(page, 'Steps')).toBe(false);
  const quay = await pointOf(page, 'Quay');
  const endsAtTheDisc = () =>
    page.evaluate(({ x, y, width }) => {
      const container = document.querySelector('[role=application] > div');
      const { left, top } = container.getBoundingClientRect();
      const ends = container._cyreg.cy
        .nodes('[id ^= "conduit"]')
        .map((end) => end.renderedPosition());
      return ends.filter((end) => Math.hypot(left + end.x - x, top + end.y - y) < width / 2).length;
    }, quay);
  await expect.poll(endsAtTheDisc).toBe(1);

  await page.keyboard.press('ControlOrMeta+F');
  await editorOf(page).pick('Toll House');
  await pointOf(page, 'Steps');
  await page.keyboard.press('Escape');
  await expect.poll(() => isDrawn(page, 'Steps')).toBe(false);
  await page.keyboard.press('ControlOrMeta+Z');
  await pointOf(page, 'Steps');
});

test('labels can be read at Fit, on a map of fifty nodes and on one of a hundred frames', async ({
  launch,
}) => {
  const named = (stem, count) => Array.from({ length: count }, (_, at) => `${stem} ${at}`);
  const fifty = named('Isle', 50).map(
    (isle) => `## ${isle}\n${named(`### Room of ${isle},`, 4).join('\n')}\n`,
  );
  const hundred = ['## Warren', ...named('### Room', 100)];
  for (const [lines, start, least] of [
    [fifty, 'Isle', 45],
    [hundred, 'Room', 40],
  ] as const) {
    const { page, close } = await launch({ outline: `# Many\n${lines.join('\n')}` });
    await expect(editorOf(page).status).toContainText('frames');
    const readable = async () =>
      (await letteringOf(page)).filter(
        ({ text, pixels }) => text.startsWith(start) && pixels > 10.9,
      ).length;
    await expect.poll(readable).toBeGreaterThanOrEqual(least);
    await close();
  }
});

test('the dark theme draws in Luminous and the light one in Ink', async ({ launch }) => {
  const { page } = await launch({ file: harbour() });
  await pointOf(page, 'Cell');
  const corner = shifted(await page.getByRole('application').boundingBox(), 8, 8);
  await expect.poll(() => groundAt(page, corner)).toBe('#080c14');
  await editorOf(page).command('Light or Dark');
  await expect.poll(() => groundAt(page, corner)).toBe('#ffffff');
});
