import { MAX_GIVEN_PICTURE_BYTES } from '../../shared/base/limits';
import type { Result } from '../../shared/base/result';
import { cannotAdd, PICTURE_TOO_LARGE } from '../../shared/document/picture-file';
import { pickPictures, preparePicture } from '../../shared/ipc/pictures';
import type { Prepared } from '../../shared/model/pictures';
import { invoke } from '../platform/bridge';
import { session } from '../session/session.svelte';

export { pictureUrl } from './picture-url';
export type { Prepared };

/** While it is still being dragged, its type is all that a file tells. */
export function isPictureFile({ type }: File | DataTransferItem): boolean {
  return type.startsWith('image/');
}

function accepted(results: Result<Prepared>[]): Prepared[] {
  for (const result of results) if (!result.ok) session.notify(result.reason, { tone: 'warning' });
  return results.flatMap((result) => (result.ok ? [result.value] : []));
}

async function prepare(file: File): Promise<Result<Prepared>> {
  const { name, size } = file;
  if (size > MAX_GIVEN_PICTURE_BYTES) return cannotAdd(name, PICTURE_TOO_LARGE);
  const read = await file.arrayBuffer().catch(() => undefined);
  return read
    ? invoke(preparePicture, { name, bytes: new Uint8Array(read) })
    : cannotAdd(name, 'it is a folder, or you lack permission');
}

/** For paste and drop. A file that is refused is left out, with a notice. */
export async function preparePictures(files: readonly File[]): Promise<Prepared[]> {
  const results: Result<Prepared>[] = [];
  for (const file of files) results.push(await prepare(file));
  return accepted(results);
}

/** Likewise, from the system's file dialog. */
export async function choosePictures(): Promise<Prepared[]> {
  return accepted(await invoke(pickPictures));
}
