import { showPicturesIn } from '../../shared/edits/pictures';
import type { ElementId } from '../../shared/model/ids';
import { findElement, isThing, nameOf } from '../../shared/model/map';
import { session } from '../session/session.svelte';
import { isPictureFile, preparePictures } from './pictures';

export const WHERE_PICTURES_GO = 'A picture goes on a node or a frame, or into a text.';

async function addToNotes(files: readonly File[], target: ElementId | undefined): Promise<void> {
  if (!target || !isThing(findElement(session.map, target)))
    return session.notify(WHERE_PICTURES_GO);
  const { loads } = session;
  const prepared = await preparePictures(files);
  if (prepared.length === 0 || loads !== session.loads) return;
  if (session.dispatch(showPicturesIn(target, prepared)).refused) return;
  session.notify(`Added to the GM notes of “${nameOf(session.map, target)}”.`);
}

/** Picture files that are dropped or pasted on the map. */
export const pictureDrop = {
  isDragged(data: DataTransfer | null): boolean {
    const files = [...(data?.items ?? [])].filter(({ kind }) => kind === 'file');
    return files.length > 0 && files.every(isPictureFile);
  },
  drop(data: DataTransfer | null, target: ElementId | undefined): void {
    void addToNotes([...(data?.files ?? [])], target);
  },
};
