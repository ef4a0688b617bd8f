import { omit, pick } from 'es-toolkit';
import type { PlayerView } from './player-view-types';

/** A players' view for a window that has the one before it, so that no picture is sent twice. */
export interface ViewUpdate {
  /** It holds only the pictures that are new. */
  view: PlayerView;
  /** Those of the view before that it still shows. */
  kept: string[];
}

export function updateFrom(before: PlayerView | undefined, view: PlayerView): ViewUpdate {
  const kept = Object.keys(view.pictures).filter((id) => before?.pictures[id]);
  return { view: { ...view, pictures: omit(view.pictures, kept) }, kept };
}

export function updated(before: PlayerView | undefined, { view, kept }: ViewUpdate): PlayerView {
  return { ...view, pictures: { ...pick(before?.pictures ?? {}, kept), ...view.pictures } };
}
