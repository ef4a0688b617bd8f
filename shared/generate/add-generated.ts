import { addConduit, reattachConduitEnd } from '../edits/connect';
import { inOneStep, type Edit } from '../edits/edit';
import { insertFragment } from '../edits/insert-fragment';
import { updateHeader } from '../edits/update';
import { worldPosition } from '../layout/extents';
import { idsOf, type FrameId } from '../model/ids';
import { isUnexplored } from '../model/links';
import { conduitsAt, framesOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import { isPlainStub } from './adventure';
import { apartFrom } from './story/roles';

/** By a conduit that was waiting there with nothing said of its far end, or else by a new one. */
function join(map: AtlasMap, from: FrameId, to: FrameId | undefined): Edit {
  for (const { id, ends } of conduitsAt(map, from).filter(isPlainStub)) {
    const index = ends.findIndex(
      (end) => isUnexplored(end) && end.beyond === 'unexplored' && !end.label,
    );
    if (index >= 0) return reattachConduitEnd(id, index, to);
  }
  return addConduit(from, to);
}

/**
 * Adds a generated map beside what is there, or joined to it `beyond` a frame, and selects its nodes.
 * An empty map takes its title, hook and tier too.
 */
export function addGenerated(generated: AtlasMap, beyond?: FrameId): Edit {
  const label = 'Generate';
  const insert = (map: AtlasMap): Edit =>
    insertFragment(apartFrom(map, generated), beyond && { near: worldPosition(map, beyond) });
  if (!beyond)
    return inOneStep(label, [
      (map) =>
        updateHeader(label, (header) => {
          if (Object.keys(map.frames).length > 0) return;
          header.title ||= generated.title;
          header.notes ||= generated.notes;
          if (generated.tier) header.tier ??= generated.tier;
        }),
      insert,
    ]);
  return inOneStep(label, [
    insert,
    (map, made) => ({
      label,
      apply(draft, before) {
        const [first] = framesOf(
          map,
          idsOf('nodes', made).find((id) => !isReal(map, id)),
        );
        join(map, beyond, first?.id).apply(draft, before);
        return { select: made };
      },
    }),
  ]);
}
