import { imageDimensionsFromData } from 'image-dimensions';
import { MAX_PICTURE_SIDE, MAX_PICTURES } from '../base/limits';
import { fail, ok, type Result } from '../base/result';
import {
  bytesOf,
  isPictureId,
  pictureSchema,
  type Picture,
  type Pictures,
} from '../model/pictures';
import { isJsonObject } from './json';
import type { Repair } from './project';
import { excerpt } from './salvage';

/** What the bytes say of themselves, since that is what would be drawn. */
function pictureIn(data: string): Picture | undefined {
  try {
    const header = imageDimensionsFromData(bytesOf({ data }));
    return pictureSchema.safeParse({ ...header, type: `image/${header?.type}`, data }).data;
  } catch {
    // It is not Base64.
    return undefined;
  }
}

/** The pictures of a file, less those that cannot be shown. */
export function readPictures(raw: unknown, repairs: Repair[]): Result<Pictures> {
  const report = (message: string): unknown => repairs.push({ message, subjects: [] });
  if (raw !== undefined && !isJsonObject(raw))
    report(`The pictures could not be read, and were left out: ${excerpt(raw)}`);
  const entries = isJsonObject(raw) ? Object.entries(raw) : [];
  if (entries.length > MAX_PICTURES)
    return fail(`It has more than ${MAX_PICTURES} pictures, which is the limit.`);

  const pictures: Pictures = {};
  for (const [id, entry] of entries) {
    const stated = isJsonObject(entry) ? entry : {};
    const picture = typeof stated.data === 'string' ? pictureIn(stated.data) : undefined;
    if (!isPictureId(id)) report(`${excerpt(id)} is not the id of a picture. It was left out.`);
    else if (!picture) {
      report(
        `The picture ${id} is not a PNG or JPEG of at most ${MAX_PICTURE_SIDE} pixels a side. It was left out.`,
      );
    } else {
      pictures[id] = picture;
      const { type, width, height } = picture;
      if (stated.type !== type || stated.width !== width || stated.height !== height)
        report(`The picture ${id} was wrongly described. It is ${type}, ${width} × ${height}.`);
    }
  }
  return ok(pictures);
}
