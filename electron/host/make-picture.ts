import { imageDimensionsFromData } from 'image-dimensions';
import { MAX_GIVEN_PICTURE_PIXELS, MAX_PICTURE_SIDE } from '../../shared/base/limits';
import { fail, ok } from '../../shared/base/result';
import type { MadePicture, Picture } from '../../shared/model/pictures';
import { isBareJpeg } from './bare-jpeg';
import { fingerprintOf } from './fingerprint';
import { asJpeg, asPng, DECODERS, scaled, type Pixels } from './picture-codecs';

/** A drawing stays sharp as a PNG. One that takes more than this is a painting or a photograph. */
const MOST_PNG_BYTES = 2 ** 20;
const ID_LETTERS = 16;
const KINDS = 'PNG, JPEG or WebP';

function isOpaque({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}

function made(type: Picture['type'], { width, height }: Pixels, bytes: Buffer): MadePicture {
  return ok({
    id: `picture_${fingerprintOf(bytes).slice(0, ID_LETTERS)}`,
    picture: { type, width, height, data: bytes.toString('base64') },
  });
}

async function remade(bytes: Uint8Array, kind: keyof typeof DECODERS): Promise<MadePicture> {
  const { buffer } = new Uint8Array(bytes);
  const given = await DECODERS[kind](buffer);
  const opaque = isOpaque(given);
  const scale = MAX_PICTURE_SIDE / Math.max(given.width, given.height);
  // So a picture that goes out with an outline and comes back is the same picture.
  if (scale >= 1 && kind === 'jpeg' && isBareJpeg(Buffer.from(buffer)))
    return made('image/jpeg', given, Buffer.from(buffer));

  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  const size = { width: side(given.width), height: side(given.height) };
  const pixels = scale < 1 ? await scaled(given, size, opaque) : given;
  const png = kind === 'jpeg' ? undefined : await asPng(pixels);
  return png && (!opaque || png.length <= MOST_PNG_BYTES)
    ? made('image/png', pixels, png)
    : made('image/jpeg', pixels, await asJpeg(pixels));
}

function ofAnotherKind(kind: string): MadePicture {
  return fail(`it is in the ${kind.toUpperCase()} format. Save it as ${KINDS} first`);
}

/** Upright, within the size that is kept, and with no metadata. */
export async function makePicture(bytes: Uint8Array): Promise<MadePicture> {
  if (bytes.length === 0) return fail('it is empty');
  const header = imageDimensionsFromData(bytes);
  if (!header) {
    const isSvg = Buffer.from(bytes.subarray(0, 2000)).includes('<svg');
    return isSvg ? ofAnotherKind('svg') : fail(`it is not a ${KINDS} picture, or it is damaged`);
  }
  const { type, width, height } = header;
  if (type !== 'png' && type !== 'jpeg' && type !== 'webp') return ofAnotherKind(type);
  if (width * height > MAX_GIVEN_PICTURE_PIXELS) {
    return fail(
      `at ${width} × ${height} it has more than the limit of ${MAX_GIVEN_PICTURE_PIXELS / 1e6} million pixels`,
    );
  }
  const also = { png: '', jpeg: ', or in CMYK colours', webp: ', or animated' }[type];
  return remade(bytes, type).catch(() => fail(`it is damaged or cut short${also}`));
}
