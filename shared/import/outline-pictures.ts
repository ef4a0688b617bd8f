import { MAX_PICTURES } from '../base/limits';
import { fail, ok, type Result } from '../base/result';
import { roomBeside } from '../file/picture-room';
import type { ReportEntry } from '../file/report';
import { allElements, type AtlasMap } from '../model/map';
import { isPictureId, type FoundPictures, type PictureId } from '../model/pictures';
import { putOwners, withProse } from '../model/texts';
import { replacePictureMarks, writePictureMark } from '../text/picture-marks';

const NO_FOLDER = fail('only an outline that is opened as a file can bring pictures');

function lineOf(text: string, source: string): number | undefined {
  const at = text.indexOf(source);
  return at < 0 ? undefined : text.slice(0, at).split('\n').length;
}

/**
 * Keeps the pictures that were found beside an outline, in its map that is still being built. Any
 * other mark stays as it was typed, and is reported.
 */
export function bringPictures(
  map: AtlasMap,
  outline: string,
  found: FoundPictures = new Map(),
): ReportEntry[] {
  if (!/!\\?\[/.test(outline)) return [];
  const faultOfRoom = roomBeside([map]);
  const leftOut = new Map<string, string>();

  function keep(source: string): Result<PictureId> {
    const made = found.get(source) ?? NO_FOLDER;
    if (!made.ok) return made;
    const { id, picture } = made.value;
    const fault = faultOfRoom({ ...map.pictures, [id]: picture });
    if (fault) return fail(fault);
    map.pictures[id] = picture;
    return ok(id);
  }

  const resolved = (text: string): string =>
    replacePictureMarks(text, (mark, written) => {
      // It was copied from a project, which may be the one that it is going into.
      if (isPictureId(mark.source)) return written;
      const kept = keep(mark.source);
      if (kept.ok) return writePictureMark({ ...mark, source: kept.value });
      leftOut.set(mark.source, kept.reason);
      return written;
    });
  putOwners(
    map,
    [map, ...allElements(map)].map((owner) => withProse(owner, resolved)),
  );
  return [...leftOut].map(([source, cause], index) => ({
    kind: 'left-out',
    line: index < MAX_PICTURES ? lineOf(outline, source) : undefined,
    message: `The picture “${source.slice(0, 200)}” was left out: ${cause}.`,
  }));
}
