import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { groupBy } from '../../shared/base/group-by';
import { MAX_PICTURES } from '../../shared/base/limits';
import { fail, ok, type Result } from '../../shared/base/result';
import { faultOfPictures } from '../../shared/file/picture-room';
import {
  isPictureId,
  type FoundPictures,
  type MadePicture,
  type Pictures,
} from '../../shared/model/pictures';
import { pictureMarksIn, type PictureMark } from '../../shared/text/picture-marks';
import { filesBelow } from './files-below';
import { readPicture, type PictureMaker } from './read-picture';

const OUTSIDE = fail('it is not in the outline’s own folder or below');

/** As it was typed, and with `%20`, Markdown's escapes or Windows' backslashes undone. */
function spellingsOf(source: string): string[] {
  const decoded = source.replace(/(?:%[\da-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
  const spellings = [source, decoded, decoded.replace(/\\(?=\p{P})/gu, '')];
  return [...new Set(spellings.map((each) => each.replaceAll('\\', '/')))];
}

function finderIn(top: string): (mark: PictureMark, folder: string) => Promise<Result<string>> {
  let byName: Promise<Map<string, string[]>> | undefined;
  const listed = async (): Promise<Map<string, string[]>> =>
    groupBy((await filesBelow(top)).files, (file) => [basename(file)]);
  const isWithin = (path: string): boolean => path.startsWith(join(top, sep));
  return async ({ source, embedded }, folder) => {
    if (/^(?:https?|ftp):/i.test(source)) return fail('nothing is fetched from the web');
    const spellings = spellingsOf(source);
    if (
      spellings.some(
        (each) => /^(?:[a-z][\w+.-]*:|~?\/)/i.test(each) || !isWithin(join(folder, each)),
      )
    )
      return OUTSIDE;
    // A note of a folder may give a path from itself or from the top.
    const paths = [folder, top].flatMap((from) => spellings.map((each) => join(from, each)));
    for (const given of new Set(paths.filter(isWithin))) {
      const path = await realpath(given).catch(() => undefined);
      if (!path) continue;
      if (!isWithin(path)) return OUTSIDE;
      const stats = await stat(path).catch(() => undefined);
      return stats?.isFile() ? ok(path) : fail('it is not an ordinary file');
    }
    // Obsidian names only the file, wherever it keeps it.
    const below = embedded ? (await (byName ??= listed())).get(basename(source)) : [];
    const path = below?.find((each) => each.endsWith(join(sep, source)));
    return path ? ok(path) : fail('there is no such file beside the outline');
  };
}

/**
 * Reads the pictures that texts show, from the folder `top` or below and from nowhere else. `top` is a
 * real path, and so is the `folder` that each text is in. The limits hold for them all together.
 */
export function pictureReader(
  top: string,
  make: PictureMaker,
): (folder: string, text: string) => Promise<FoundPictures> {
  const find = finderIn(top);
  const read = new Map<string, MadePicture>();
  const kept: Pictures = {};
  let named = 0;
  let full: string | undefined;
  return async (folder, text) => {
    const found = new Map<string, MadePicture>();
    if (!/!\\?\[/.test(text)) return found;
    // In a bullet's value a mark may be escaped.
    const marks = [text, text.replace(/\\(?=\p{P}|[<>])/gu, '')].flatMap(pictureMarksIn);
    for (const mark of marks) {
      if (found.has(mark.source) || isPictureId(mark.source)) continue;
      // A text may name one picture in any number of ways.
      if (named++ >= 10 * MAX_PICTURES) full ??= 'the outline names too many';
      const file = full ? fail(full) : await find(mark, folder);
      const made = file.ok ? (read.get(file.value) ?? (await readPicture(file.value, make))) : file;
      if (file.ok) read.set(file.value, made);
      if (made.ok) {
        kept[made.value.id] = made.value.picture;
        full = faultOfPictures(kept);
      }
      found.set(mark.source, full ? fail(full) : made);
    }
    return found;
  };
}

/** Reads the pictures that a text file shows, from its own folder or below. */
export async function picturesBeside(
  path: string,
  text: string,
  make: PictureMaker,
): Promise<FoundPictures> {
  // A project or another tool's map is JSON or XML, and no outline.
  if (/^\s*(?:\{\s*"|<\?xml)/.test(text)) return new Map();
  const folder = await realpath(dirname(path)).catch(() => dirname(path));
  return pictureReader(folder, make)(folder, text);
}
