import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { once, sumBy } from 'es-toolkit';
import { MAX_FILE_BYTES, MAX_PICTURES, MAX_PICTURES_BYTES } from '../base/limits';
import { playSchema } from '../model/log';
import { withoutPictures, type AtlasMap } from '../model/map';
import { sizeInBytes, type Pictures } from '../model/pictures';
import { serialiseProject } from './serialise-project';

/** Kept free for the record of play, and for what is written next. */
const SPARE_BYTES = 2 ** 20;
const TOO_LARGE = 'the project would be too large to save';

/** Why one project cannot hold all these, as the end of a sentence. */
export function faultOfPictures(pictures: Pictures): string | undefined {
  const all = Object.values(pictures);
  if (all.length > MAX_PICTURES) return `a project holds at most ${MAX_PICTURES} pictures`;
  return sumBy(all, sizeInBytes) > MAX_PICTURES_BYTES
    ? `${TOO_LARGE}, with more than ${MAX_PICTURES_BYTES / 2 ** 20} MB of pictures`
    : undefined;
}

function bytesOfTextIn(map: AtlasMap): number {
  const text = serialiseProject({ map: withoutPictures(map), play: playSchema.parse({}) });
  return utf8fromStringLoose(text).length;
}

/** Likewise, for pictures that must share a file with all else that these maps hold. */
export function roomBeside(maps: readonly AtlasMap[]): typeof faultOfPictures {
  const room = once(() => MAX_FILE_BYTES - SPARE_BYTES - sumBy(maps, bytesOfTextIn));
  return (pictures) =>
    faultOfPictures(pictures) ??
    (sumBy(Object.values(pictures), ({ data }) => data.length) > room()
      ? `${TOO_LARGE}, at over ${MAX_FILE_BYTES / 2 ** 20} MB`
      : undefined);
}
