// Remakes the icon files from icon.svg. They are committed, or packaging would download a converter.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/shell.js';

await initWasm(readFileSync(join(root, 'node_modules/@resvg/resvg-wasm/index_bg.wasm')));
const folder = join(root, 'assets/icons');
const svg = readFileSync(join(folder, 'icon.svg'), 'utf8');

function png(size) {
  return new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng();
}

/** A directory of 16 bytes an image, then the images. A size of 256 is written as 0. */
function ico(sizes) {
  const images = sizes.map(png);
  const head = Buffer.alloc(6 + 16 * sizes.length);
  head.writeUInt16LE(1, 2);
  head.writeUInt16LE(sizes.length, 4);
  let offset = head.length;
  for (const [index, image] of images.entries()) {
    const entry = head.subarray(6 + 16 * index);
    entry.set([sizes[index] % 256, sizes[index] % 256, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(image.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += image.length;
  }
  return Buffer.concat([head, ...images]);
}

function icnsChunk(type, data) {
  const head = Buffer.alloc(8);
  head.write(type);
  head.writeUInt32BE(8 + data.length, 4);
  return Buffer.concat([head, data]);
}

const ICNS_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512 };
const chunks = Object.entries(ICNS_SIZES).map(([type, size]) => icnsChunk(type, png(size)));

for (const size of [16, 32, 48, 128, 256, 512]) {
  writeFileSync(join(folder, `${size}x${size}.png`), png(size));
}
writeFileSync(join(folder, 'icon.ico'), ico([16, 32, 48, 256]));
writeFileSync(join(folder, 'icon.icns'), icnsChunk('icns', Buffer.concat(chunks)));
