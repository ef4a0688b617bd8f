import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { beforeAll, describe, expect, it } from 'vitest';
import list from '../../../assets/emblems/names.json' with { type: 'json' };
import { emblemPaths, readIconSet } from '../../../electron/host/emblem-paths';
import { readPackageFile } from '../../../electron/host/package-file';
import { EMBLEM_SIZE, emblemDrawing } from '../../../shared/emblems/drawing';
import { SIGIL } from '../../../shared/emblems/emblem-of';

const PIXELS = 64;
const set = readIconSet();

beforeAll(() => initWasm(readPackageFile('@resvg/resvg-wasm/index_bg.wasm')));

/** How much of each pixel is inked, from 0 to 255. */
function inkOf(body: string): Uint8Array {
  const box = `viewBox="0 0 ${EMBLEM_SIZE} ${EMBLEM_SIZE}" width="${PIXELS}" height="${PIXELS}"`;
  const renderer = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" ${box}>${body}</svg>`);
  const image = renderer.render();
  const { pixels } = image;
  const ink = new Uint8Array(PIXELS ** 2).map((_, index) => pixels[index * 4 + 3]);
  image.free();
  renderer.free();
  return ink;
}

describe('the icon set', () => {
  it('has the names that the core lists (npm run emblems)', () => {
    expect(list.names).toEqual(Object.keys(set.icons).sort());
    expect(Object.keys(list.aliases)).toEqual(Object.keys(set.aliases));
  });

  it('is all single paths, of one size, filled by the nonzero rule', () => {
    expect(set).toMatchObject({ width: EMBLEM_SIZE, height: EMBLEM_SIZE });
    const odd = Object.values(set.icons).filter(
      ({ body, hidden: _, ...more }) =>
        !/^<path fill="currentColor" d="[^"]+"\/>$/.test(body) || Object.keys(more).length > 0,
    );
    expect(odd).toEqual([]);
  });

  it('has no path for any other name', () => {
    expect(emblemDrawing('constructor', 'Gate', emblemPaths())).toBeUndefined();
  });
});

describe('a sigil', () => {
  const sigil = (seed: string) => emblemDrawing(SIGIL, seed, () => undefined);
  const stroked = (d, weight) =>
    inkOf(
      `<path d="${d}" fill="none" stroke="#000" stroke-width="${weight}" stroke-linecap="round"/>`,
    );
  const sigils = Array.from({ length: 200 }, (_, index) => sigil(`Room ${index}`));

  it('is the same for one name, and seldom for two', () => {
    expect(sigil('Room 7')).toEqual(sigils[7]);
    expect(new Set(sigils.map(({ d }) => d)).size).toBeGreaterThan(190);
  });

  it('keeps within its circle', () => {
    const fromMiddle = (index) =>
      Math.hypot(
        (index % PIXELS) + 0.5 - PIXELS / 2,
        Math.floor(index / PIXELS) + 0.5 - PIXELS / 2,
      );
    for (const { d, weight } of sigils) {
      const ink = stroked(d, weight);
      expect(
        ink.some((each, index) => each > 128 && fromMiddle(index) > PIXELS / 2),
        d,
      ).toBe(false);
    }
  });
});
