import type { Command } from '@codemirror/view';
import { updateElements } from '../../shared/edits/update';
import { isIdOf } from '../../shared/model/ids';
import { partAt, placedAt } from '../editor/parts';
import { session } from '../session/session.svelte';

/** Backspace in the cue of a passage that says nothing takes the passage away. */
export const removeEmptyPassage: Command = ({ state }) => {
  const { part, index, from } = partAt(state);
  const { kind, owner, path } = part;
  const isEmpty = kind === 'cue' && placedAt(state, index + 1)?.to === from + 1;
  if (!isEmpty || !owner || !isIdOf('frames', owner)) return false;
  session.dispatch(
    updateElements(
      [owner],
      'Remove cued passage',
      ({ passages }) => void passages.splice(Number(path[1]), 1),
    ),
  );
  return true;
};
