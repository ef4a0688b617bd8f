import { MAX_GIVEN_PICTURE_BYTES } from '../base/limits';
import { fail, ok, type Failure, type Result } from '../base/result';
import type { MadePicture, Prepared } from '../model/pictures';
import { withoutExtension } from './project-name';
import { largerThan } from './text-file';

export const PICTURE_TOO_LARGE = largerThan(MAX_GIVEN_PICTURE_BYTES);

/** What clipboards, cameras and screenshot tools call a picture. */
const SAYS_NOTHING =
  /^(?:(?:pasted )?image|screen ?shot|img|dscn?|pxl|untitled)?(?:[\d .:()]|at|from|[ap]m)*$/i;

export function cannotAdd(fileName: string, cause: string): Failure {
  return fail(`“${fileName}” could not be added as a picture: ${cause}.`);
}

/** Gives a picture its caption, or its refusal the file's name. */
export function fromFile(fileName: string, made: MadePicture): Result<Prepared> {
  if (!made.ok) return cannotAdd(fileName, made.reason);
  const words = withoutExtension(fileName)
    .replace(/[\s_-]+/g, ' ')
    .trim()
    .slice(0, 100);
  return ok({ ...made.value, caption: SAYS_NOTHING.test(words) ? '' : words });
}
