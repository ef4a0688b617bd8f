import { omit, pick } from 'es-toolkit';
import type { Pictures } from '../model/pictures';

interface Pictured {
  pictures: Pictures;
}

/** Something for a window that has the one before it, so that no picture is sent twice. */
export interface ViewUpdate<T> {
  /** It holds only the pictures that are new. */
  view: T;
  /** Those of the view before that it still shows. */
  kept: string[];
}

export function updateFrom<T extends Pictured>(before: T | undefined, view: T): ViewUpdate<T> {
  const kept = Object.keys(view.pictures).filter((id) => before?.pictures[id]);
  return { view: { ...view, pictures: omit(view.pictures, kept) }, kept };
}

export function updated<T extends Pictured>(before: T | undefined, update: ViewUpdate<T>): T {
  const { view, kept } = update;
  return { ...view, pictures: { ...pick(before?.pictures ?? {}, kept), ...view.pictures } };
}
