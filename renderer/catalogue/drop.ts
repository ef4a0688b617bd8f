import type { Entry } from '../../shared/catalogue/entry';
import { misfit, placeEntry } from '../../shared/catalogue/place-entry';
import type { ElementId } from '../../shared/model/ids';
import { nameOf } from '../../shared/model/map';
import { freshSeed } from '../session/fresh-seed';
import { session } from '../session/session.svelte';
import { library } from './library.svelte';

const DRAG_TYPE = 'application/x-datasphere-entry';

/** Puts an entry on the map, or says where it would go. */
export function addEntry(entry: Entry, target: ElementId | undefined): void {
  const reason = misfit(entry, target);
  if (reason) return session.notify(reason);
  if (target && !session.dispatch(placeEntry(entry, target, freshSeed())).refused)
    session.notify(`Added “${entry.name}” to “${nameOf(session.map, target)}”.`);
}

export function startCatalogueDrag(data: DataTransfer | null, entry: Entry): void {
  data?.setData(DRAG_TYPE, entry.id);
}

export function isCatalogueDrag(data: DataTransfer | null): boolean {
  return data?.types.includes(DRAG_TYPE) ?? false;
}

export function dropFromCatalogue(data: DataTransfer | null, target: ElementId | undefined): void {
  const id = data?.getData(DRAG_TYPE);
  const entry = library.entries.find((each) => each.id === id);
  if (!entry) return;
  if (target) session.select([target]);
  addEntry(entry, target);
}
