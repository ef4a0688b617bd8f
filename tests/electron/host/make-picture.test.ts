import { expect, it } from 'vitest';
import { makePicture } from '../../../electron/host/make-picture';
import { asPng, DECODERS } from '../../../electron/host/picture-codecs';
import { seededDice } from '../../../shared/dice/dice';
import { jpeg, pixels, png } from '../../support/pictures';

const bytesOf = ({ value }) => Buffer.from(value.picture.data, 'base64');
const SECRET = 'Taken at home';
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');

/** With a camera's note that it lies on its side, and a comment. */
async function photograph() {
  const bare = await jpeg();
  const exif = hex(
    'ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000',
  );
  const comment = Buffer.concat([hex('fffe 000f'), Buffer.from(SECRET)]);
  return Buffer.concat([bare.subarray(0, 2), exif, comment, bare.subarray(2)]);
}

it('stands a photograph upright, and keeps nothing but its pixels', async () => {
  const made = await makePicture(await photograph());
  expect(made.value.picture).toMatchObject({ type: 'image/jpeg', width: 32, height: 48 });
  expect(bytesOf(made).toString('latin1')).not.toMatch(/Exif|Taken/);
  const { data } = await DECODERS.jpeg(new Uint8Array(bytesOf(made)).buffer);
  expect([data[0] > 200, data[31 * 4] > 200]).toEqual([false, true]);
});

it.each([png, jpeg])('drops what is stowed after the end of a picture', async (encode) => {
  const made = await makePicture(Buffer.concat([await encode(), Buffer.from(SECRET)]));
  expect(bytesOf(made).includes(SECRET)).toBe(false);
});

it('scales to the stated size, and keeps what is transparent', async () => {
  const wide = pixels(1, 4096, 64);
  wide.data.fill(0, 0, 4096 * 4 * 8);
  const made = await makePicture(await asPng(wide));
  expect(made.value.picture).toMatchObject({ type: 'image/png', width: 2048, height: 32 });
  expect((await DECODERS.png(new Uint8Array(bytesOf(made)).buffer)).data[3]).toBe(0);
});

it('reads WebP', async () => {
  const dot = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');
  expect((await makePicture(dot)).value.picture).toMatchObject({ type: 'image/png', width: 1 });
});

it.each([png, photograph])('makes the same picture again of one that it made', async (encode) => {
  const made = await makePicture(await encode());
  expect(await makePicture(bytesOf(made))).toEqual(made);
});

it.each([
  ['it is empty', async () => Buffer.alloc(0)],
  ['not a PNG, JPEG or WebP', async () => Buffer.from('# An outline')],
  ['SVG format', async () => Buffer.from('<?xml version="1.0"?><svg></svg>')],
  ['GIF format', async () => Buffer.from('GIF89a\x01\0\x01\0\0\0\0')],
  ['cut short', async () => (await png()).subarray(0, -30)],
  ['cut short', async () => (await jpeg()).subarray(0, -30)],
  ['at 20000 × 20000', async () => (await png()).fill(hex('00004e20'), 16, 24)],
])('refuses with “%s”', async (reason, bytes) => {
  expect((await makePicture(await bytes())).reason).toContain(reason);
  expect(process.exitCode).toBeUndefined();
});

it.each([png, photograph])('still works after any number of damaged ones', async (encode) => {
  const [whole, dice] = [await encode(), seededDice('pictures')];
  const first = await makePicture(whole);
  for (let round = 0; round < 40; round++) {
    const bytes = Buffer.from(whole);
    bytes[dice.die(bytes.length) - 1] ^= 1 << (dice.die(8) - 1);
    const made = await makePicture(bytes);
    expect(made.value?.id ?? made.reason).toMatch(/^picture_|damaged|limit/);
  }
  expect(await makePicture(whole)).toEqual(first);
});
