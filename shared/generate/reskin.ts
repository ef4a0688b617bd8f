import { recordingDice } from '../dice/recorder';
import { applyEdit, inOneStep, refuse, type Edit } from '../edits/edit';
import { editedFields } from '../model/fingerprint';
import type { FrameId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { isLinkedTo } from './discard';
import { LOOK_ASPECTS } from './frame-aspects';
import { heldFields } from './held';
import { themeAspect } from './node-aspects';
import { usualRecipe } from './options';
import {
  heldOfFrame,
  inWorkshop,
  redressBarriers,
  rerollFrames,
  rollAgain,
  type Rerolling,
} from './rerolling';
import type { Tables } from './tables';
import { isGenerated } from './workshop';

export function isImported(frame: Frame): boolean {
  return frame.origin !== undefined && !isGenerated(frame);
}

/** Whether it still has the name that its source gave it, which a reskin is there to replace. */
function hasImportedName(map: AtlasMap, frame: Frame): boolean {
  const edited = editedFields(frame);
  return (
    isImported(frame) &&
    !edited.has('name') &&
    !edited.has('rolled:name') &&
    !isLinkedTo(map, frame)
  );
}

function heldInReskin(map: AtlasMap, frame: Frame): Set<string> {
  const held = heldOfFrame(map, frame);
  if (hasImportedName(map, frame)) held.delete('name');
  return held;
}

/** Nodes with no theme get one for their frames to follow, and a name that is to go is noted. */
function prepare(frames: readonly Frame[], job: Rerolling): Edit {
  return inWorkshop(job, (shop, before) => {
    for (const id of new Set(frames.flatMap(({ node }) => node ?? []))) {
      const [node, draft] = [before.nodes[id], shop.map.nodes[id]];
      if (!node || !draft || node.pinned || node.theme) continue;
      rollAgain(
        draft,
        [themeAspect],
        { shop },
        recordingDice(`${job.seed}/${id}`),
        heldFields(node),
      );
    }
    for (const frame of frames) {
      const draft = shop.map.frames[frame.id];
      if (draft && frame.name && hasImportedName(before, frame))
        draft.notes = `${frame.notes}\n\nImported as “${frame.name}”.`.trimStart();
    }
  });
}

/** Gives frames datasphere names, features and descriptions. Links, contents and the GM's text all stay. */
export function reskin(ids: readonly FrameId[], seed: string, tables?: Tables): Edit {
  const label = 'Reskin';
  return {
    label,
    apply(map, before) {
      const frames = ids.flatMap((id) => before.frames[id] ?? []).filter(({ pinned }) => !pinned);
      if (frames.length === 0) return refuse('There is no unpinned frame to reskin.');
      const job = { seed, recipe: usualRecipe(false, tables) };
      return inOneStep(label, [
        prepare(frames, job),
        ...rerollFrames(ids, () => LOOK_ASPECTS, job, heldInReskin),
        redressBarriers(ids, job),
      ]).apply(map, before);
    },
  };
}

/** The same for a whole map that is not open yet. */
export function reskinMap(map: AtlasMap, seed: string, tables?: Tables): AtlasMap {
  const ids = Object.values(map.frames).map(({ id }) => id);
  return applyEdit(map, reskin(ids, seed, tables)).map;
}
