import { randomBytes } from 'node:crypto';
import { mkdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { makePicture } from '../../electron/host/make-picture';
import { asPng } from '../../electron/host/picture-codecs';
import { changesSince } from '../../shared/document/changes';
import { showPicturesIn } from '../../shared/edits/pictures';
import { updateElements } from '../../shared/edits/update';
import { projectOf } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import { sizeInBytes } from '../../shared/model/pictures';
import { launchAtlas } from '../e2e/support/atlas';
import { edited, named } from '../support/maps';
import { randomTree } from '../support/random-map';
import { median, medianMs, type Figure } from './support/figures';
import { goToNotes, timeTyping } from './support/keystrokes';
import { fileOf, largeMap } from './support/large-map';

/** What one autosave costs the window after a key press, beside writing out the whole map. */
async function onALargeMap(): Promise<Figure[]> {
  const base = projectOf(randomTree(1, 20_000));
  const [id] = Object.keys(base.map.frames);
  const typed = {
    ...base,
    map: edited(
      base.map,
      updateElements([id], 'Type', (frame) => (frame.notes = 'Half a')),
    ),
  };

  const whole = await medianMs(() => serialiseProject(typed), 1);
  const changes = await medianMs(() => JSON.stringify(changesSince(base, typed)));
  return [
    { name: 'autosave_20000_frames_ms', value: changes },
    { name: 'autosave_to_whole_save_ratio', value: changes / whole, atMost: 0.1 },
  ];
}

/** The wait of renderer/document/autosave.ts. */
const AUTOSAVE_DELAY_MS = 400;
const ROUNDS = 3;

/** One in each of thirty frames, the one that is typed in among them. */
async function with30Megabytes(map) {
  for (let count = 0, bytes = 0; bytes < 30 * 2 ** 20; count++) {
    const noise = { data: new Uint8ClampedArray(randomBytes(2 ** 20)), width: 512, height: 512 };
    const { value } = await makePicture(await asPng(noise));
    const { id } = named(map, `Frame ${count}.3`);
    map = edited(map, showPicturesIn(id, [{ ...value, caption: 'Noise' }]));
    bytes += sizeInBytes(value.picture);
  }
  return map;
}

/** A copy runs from the window's starting on it until its file is in place. */
async function typeAndKeep(file: string) {
  const { page, userData, close } = await launchAtlas({ file });
  const [folder, written] = [join(userData, 'recovery'), []];
  mkdirSync(folder, { recursive: true });
  const watcher = watch(folder, (event, name) => {
    if (event === 'rename' && name.endsWith('.recovery')) written.push(Date.now());
  });
  try {
    await goToNotes(page, 'Frame 3.3');
    await page.evaluate((delay) => {
      const [later, begun] = [setTimeout, (window.begun = [])];
      window.setTimeout = (job, ms) =>
        later(ms === delay ? () => (begun.push(Date.now()), job()) : job, ms);
    }, AUTOSAVE_DELAY_MS);
    const { median: key, busy } = await timeTyping(page);
    const begun = await page.evaluate(() => window.begun);
    if (written.length === 0) throw new Error('No recovery copy was written.');
    return {
      key,
      busy,
      copy: median(written.map((end) => end - begun.findLast((start) => start <= end))),
    };
  } finally {
    watcher.close();
    await close();
  }
}

/** In the real window, with pictures and with none by turns. */
async function withPictures(): Promise<Figure[]> {
  const plain = largeMap(500);
  const files = [fileOf(plain), fileOf(await with30Megabytes(plain))];
  const runs = [[], []];
  for (let round = 0; round < ROUNDS; round++)
    for (const [at, file] of files.entries()) runs[at].push(await typeAndKeep(file));
  return Object.entries({ key: 'keystroke', busy: 'work_per_key', copy: 'recovery_copy' }).flatMap(
    ([field, name]) => {
      const [none, thirty] = runs.map((each) => median(each.map((run) => run[field])));
      return [
        { name: `${name}_no_pictures_ms`, value: none },
        { name: `${name}_30_mb_pictures_ms`, value: thirty },
        { name: `${name}_pictures_ratio`, value: thirty / none, atMost: 1.5 },
      ];
    },
  );
}

export async function measure(): Promise<Figure[]> {
  return [...(await onALargeMap()), ...(await withPictures())];
}
