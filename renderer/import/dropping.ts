import { partition } from 'es-toolkit';
import { MAX_FILE_BYTES } from '../../shared/base/limits';
import { fail, ok, type Result } from '../../shared/base/result';
import { hasProjectExtension } from '../../shared/document/project-name';
import { decodeText, TOO_LARGE } from '../../shared/document/text-file';
import type { TextFile } from '../../shared/ipc/files';
import { openText, refuse } from '../document/opening';
import { WHERE_PICTURES_GO } from '../elements/picture-drop';
import { isPictureFile } from '../elements/pictures';
import { openDropped, readDropped } from '../platform/bridge';
import { session } from '../session/session.svelte';
import { isImportOpen, openImport } from './open-import';

/** For a file that is not on the disk, such as one dragged out of an archive. */
async function read(file: File): Promise<Result<TextFile>> {
  const refusal = `“${file.name}” could not be read`;
  if (file.size > MAX_FILE_BYTES) return fail(`${refusal}: ${TOO_LARGE}.`);
  try {
    return ok({ name: file.name, text: decodeText(new Uint8Array(await file.arrayBuffer())) });
  } catch {
    return fail(`${refusal}: it is a folder, or you lack permission.`);
  }
}

function holdsFiles(event: DragEvent): boolean {
  return !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;
}

export function allowDrop(event: DragEvent): void {
  if (holdsFiles(event)) event.preventDefault();
}

export async function takeDrop(event: DragEvent): Promise<void> {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  const [pictures, others] = partition([...(event.dataTransfer?.files ?? [])], isPictureFile);
  // Beside an outline they are taken for its own.
  if (pictures.length > 0 && others.length === 0) session.notify(WHERE_PICTURES_GO);
  for (const file of others) {
    const toOpen = !isImportOpen() && (session.loads === 0 || hasProjectExtension(file.name));
    if (toOpen && hasProjectExtension(file.name) && (await openDropped(file))) continue;
    const dropped = (await readDropped(file)) ?? (await read(file));
    if (!dropped.ok) refuse(dropped.reason);
    else if (toOpen && !dropped.value.notes) openText(dropped.value);
    else await openImport(dropped.value);
  }
}
