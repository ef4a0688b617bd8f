import type { RealDice } from '../../shared/dice/recorder';
import type { Edit } from '../../shared/edits/edit';
import { exploreConduit } from '../../shared/generate/explore';
import type { RollableId } from '../../shared/generate/held';
import { reroll, type Rollable } from '../../shared/generate/reroll';
import { partsOf, type PartHolderId } from '../../shared/generate/story/reroll-part';
import type { ConduitId } from '../../shared/model/ids';
import { findElement } from '../../shared/model/map';
import { isReal } from '../../shared/model/real-world';
import { offerRoom } from '../canvas/offer-room';
import { selected } from '../commands/targets';
import { session } from '../session/session.svelte';
import { exploreOptions, rollOptions } from './settings.svelte';

/** The selected nodes, frames and conduits. The tables are the datasphere's, so none of the real world. */
export function selectedRollables(): Rollable[] {
  return (['nodes', 'frames', 'conduits'] as const)
    .flatMap((collection): RollableId[] => selected(collection))
    .filter((id) => !isReal(session.map, id))
    .flatMap((id) => findElement(session.map, id) ?? []);
}

/** The selected chapters and NPCs that hold a part of a story. */
export function selectedPartHolders(): PartHolderId[] {
  return [...selected('chapters'), ...selected('occupants')].filter(
    (id) => partsOf(session.map, id).length > 0,
  );
}

export function rerollOne(id: RollableId, aspect?: string, real?: RealDice): void {
  session.dispatch(reroll(id, { ...rollOptions(), aspect, real }));
  offerRoom();
}

export function addAndReveal(edit: Edit): void {
  const { select } = session.dispatch(edit);
  if (select) session.reveal(select);
}

export function explore(id: ConduitId): void {
  addAndReveal(exploreConduit(id, exploreOptions()));
}
