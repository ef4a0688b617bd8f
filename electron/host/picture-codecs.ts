import decodeJpeg, { init as initJpegDecoder } from '@jsquash/jpeg/decode.js';
import encodeJpeg, { init as initJpegEncoder } from '@jsquash/jpeg/encode.js';
import decodePng, { init as initPng } from '@jsquash/png/decode.js';
import encodePng from '@jsquash/png/encode.js';
import resize, { initResize } from '@jsquash/resize/index.js';
import decodeWebp, { init as initWebp } from '@jsquash/webp/decode.js';
import type { Size } from '../../shared/geometry/boxes';
import { readPackageFile } from './package-file';

// Left to themselves the codecs would fetch their WebAssembly, print their complaints and set the exit code.

export interface Pixels extends Size {
  data: Uint8ClampedArray;
}

const JPEG_QUALITY = 85;

const wasm = (path: string): Buffer => readPackageFile(`@jsquash/${path}.wasm`);

/** Each picture gets a fresh instance, since a damaged one leaves it unusable. */
function instance(path: string, complain: (line: string) => void = () => undefined): object {
  return {
    wasmBinary: wasm(path),
    print: complain,
    printErr: complain,
    quit: (_code: number, error: unknown) => {
      throw error;
    },
  };
}

/** These throw where the picture is damaged. */
export const DECODERS = {
  async png(bytes: ArrayBuffer): Promise<Pixels> {
    await initPng(wasm('png/codec/pkg/squoosh_png_bg'));
    return decodePng(bytes);
  },
  async jpeg(bytes: ArrayBuffer): Promise<Pixels> {
    const complaints: string[] = [];
    await initJpegDecoder(instance('jpeg/codec/dec/mozjpeg_dec', (line) => complaints.push(line)));
    // The option turns the pixels as the camera's note says.
    const pixels = await decodeJpeg(bytes, { preserveOrientation: true });
    // It would fill what is missing with grey.
    if (complaints.some((line) => /premature end/i.test(line))) throw new Error('Cut short');
    return pixels;
  },
  async webp(bytes: ArrayBuffer): Promise<Pixels> {
    await initWebp(instance('webp/codec/dec/webp_dec'));
    return decodeWebp(bytes);
  },
};

export async function scaled(pixels: Pixels, size: Size, opaque: boolean): Promise<Pixels> {
  await initResize(wasm('resize/lib/resize/pkg/squoosh_resize_bg'));
  return resize(pixels, { ...size, method: 'catrom', premultiply: !opaque, linearRGB: false });
}

export async function asPng(pixels: Pixels): Promise<Buffer> {
  await initPng(wasm('png/codec/pkg/squoosh_png_bg'));
  return Buffer.from(await encodePng(pixels));
}

export async function asJpeg(pixels: Pixels): Promise<Buffer> {
  await initJpegEncoder(instance('jpeg/codec/enc/mozjpeg_enc'));
  return Buffer.from(await encodeJpeg(pixels, { quality: JPEG_QUALITY, progressive: false }));
}
