import type { NodeId } from '../../model/ids';
import { framesOf } from '../../model/lookup';
import type { Addition, Emptied } from '../../model/play/effects';
import type { PlayState } from '../state';

export function additionsOf({ effects }: PlayState): Addition[] {
  return [...effects.values()].flatMap(({ changes }) =>
    changes.filter((one) => one.kind === 'add'),
  );
}

/** A node with every frame that it has had so far, prepared or made in play. */
export function emptying(state: PlayState, node: NodeId): Emptied {
  const made = additionsOf(state).flatMap(({ frames }) =>
    frames.filter((one) => one.node === node),
  );
  return { node, frames: [...framesOf(state.prepared, node), ...made].map(({ id }) => id) };
}
