import { readdir, realpath, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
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
import { readPicture, type PictureMaker } from './read-picture';

const OUTSIDE = fail('it is not in the outline’s own folder or below');
const MOST_FOLDERS_SEARCHED = 2000;

/** As it was typed, and with `%20`, Markdown's escapes or Windows' backslashes undone. */
function spellingsOf(source: string): string[] {
  const decoded = source.replace(/(?:%[\da-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
  const spellings = [source, decoded, decoded.replace(/\\(?=\p{P})/gu, '')];
  return [...new Set(spellings.map((each) => each.replaceAll('\\', '/')))];
}

/** The files in and below a folder, nearest first. It follows no link and enters no hidden folder. */
async function filesBelow(top: string): Promise<string[]> {
  const [folders, files] = [[top], [] as string[]];
  for (const folder of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const isSearched = !entry.name.startsWith('.') && folders.length < MOST_FOLDERS_SEARCHED;
      if (entry.isFile()) files.push(join(folder, entry.name));
      else if (entry.isDirectory() && isSearched) folders.push(join(folder, entry.name));
    }
  }
  return files;
}

function finderIn(folder: string): (mark: PictureMark) => Promise<Result<string>> {
  let files: Promise<string[]> | undefined;
  return async ({ source, embedded }) => {
    if (/^(?:https?|ftp):/i.test(source)) return fail('nothing is fetched from the web');
    const spellings = spellingsOf(source);
    if (spellings.some((each) => /^(?:[a-z][\w+.-]*:|~?\/)|(?:^|\/)\.\.(?:\/|$)/i.test(each)))
      return OUTSIDE;
    for (const spelling of spellings) {
      const path = await realpath(join(folder, spelling)).catch(() => undefined);
      if (!path) continue;
      if (!path.startsWith(join(folder, sep))) return OUTSIDE;
      const stats = await stat(path).catch(() => undefined);
      return stats?.isFile() ? ok(path) : fail('it is not an ordinary file');
    }
    // Obsidian names only the file, wherever it keeps it.
    const below = embedded ? await (files ??= filesBelow(folder)) : [];
    const path = below.find((each) => each.endsWith(join(sep, source)));
    return path ? ok(path) : fail('there is no such file beside the outline');
  };
}

/** Reads the pictures that a text file shows, from its own folder or below and from nowhere else. */
export async function picturesBeside(
  path: string,
  text: string,
  make: PictureMaker,
): Promise<FoundPictures> {
  const found = new Map<string, MadePicture>();
  // A project or another tool's map is JSON or XML, and no outline.
  if (/^\s*(?:\{\s*"|<\?xml)/.test(text) || !/!\\?\[/.test(text)) return found;
  // In a bullet's value a mark may be escaped.
  const marks = [text, text.replace(/\\(?=\p{P}|[<>])/gu, '')].flatMap(pictureMarksIn);
  const find = finderIn(await realpath(dirname(path)).catch(() => dirname(path)));
  const kept: Pictures = {};
  let full: string | undefined;
  for (const mark of marks) {
    if (found.has(mark.source) || isPictureId(mark.source)) continue;
    // A text may name one picture in any number of ways.
    if (found.size >= 10 * MAX_PICTURES) full ??= 'the outline names too many';
    const file = full ? fail(full) : await find(mark);
    const made = file.ok ? await readPicture(file.value, make) : file;
    if (made.ok) {
      kept[made.value.id] = made.value.picture;
      full = faultOfPictures(kept);
    }
    found.set(mark.source, full ? fail(full) : made);
  }
  return found;
}
