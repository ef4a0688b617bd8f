import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { sumBy } from 'es-toolkit';
import { MAX_FILE_BYTES, MAX_PICTURES, MAX_PICTURES_BYTES } from '../base/limits';
import { withoutPictures, type AtlasMap } from '../model/map';
import { sizeInBytes, type Pictures } from '../model/pictures';
import { projectOf } from './project';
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
  return utf8fromStringLoose(serialiseProject(projectOf(withoutPictures(map)))).length;
}

/** Likewise, where they must share a file with all else that these maps hold. */
export function faultOfRoom(pictures: Pictures, maps: readonly AtlasMap[]): string | undefined {
  const stored = sumBy(Object.values(pictures), ({ data }) => data.length);
  return (
    faultOfPictures(pictures) ??
    (stored + sumBy(maps, bytesOfTextIn) + SPARE_BYTES > MAX_FILE_BYTES
      ? `${TOO_LARGE}, at over ${MAX_FILE_BYTES / 2 ** 20} MB`
      : undefined)
  );
}
