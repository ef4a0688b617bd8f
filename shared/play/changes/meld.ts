import { referrersIn } from '../../edits/delete';
import { GONE, inOneStep, refuse, type Edit } from '../../edits/edit';
import { moveFramesInto } from '../../edits/move';
import { isA, type FrameId } from '../../model/ids';
import { ancestorsOf, childrenOf } from '../../model/lookup';
import { nameOf, putElement, removeElement, type AtlasMap } from '../../model/map';
import { retargetReferences } from '../../model/references';
import { frameLevel } from '../../rules/levels';

function absorb(lostId: FrameId, keptId: FrameId): Edit {
  return {
    label: 'Meld frames',
    apply(map, before) {
      const [lost, kept] = [before.frames[lostId], before.frames[keptId]];
      if (!lost || !kept) return GONE;
      const both = (field: 'readAloud' | 'notes' | 'rumour' | 'environment', gap: string): string =>
        [kept[field], lost[field]].filter(Boolean).join(gap);
      const melded = {
        ...lost,
        ...kept,
        name: `${nameOf(before, keptId)} + ${nameOf(before, lostId)}`,
        level: Math.max(frameLevel(before, keptId), frameLevel(before, lostId)),
        readAloud: both('readAloud', '\n\n'),
        notes: both('notes', '\n\n'),
        rumour: both('rumour', '\n\n'),
        environment: both('environment', '; '),
        features: [...kept.features, ...lost.features],
        qualities: [...kept.qualities, ...lost.qualities],
        entry: kept.entry || lost.entry,
        goal: kept.goal || lost.goal,
        hidden: kept.hidden && lost.hidden,
        parent: kept.parent,
        node: kept.node,
      };
      for (const referrer of referrersIn(before).get(lostId) ?? []) {
        const moved = retargetReferences(referrer, (id) => (id === lostId ? keptId : id));
        if (!moved || (isA(moved, 'barriers') && moved.from === moved.to))
          removeElement(map, referrer.id);
        else putElement(map, moved);
      }
      if (melded.ejects?.to === lostId || melded.ejects?.to === keptId) delete melded.ejects;
      if (!melded.parent) delete melded.parent;
      if (!melded.node) delete melded.node;
      putElement(map, melded);
      removeElement(map, lostId);
    },
  };
}

export function isNestedIn(map: AtlasMap, inner: FrameId, outer: FrameId): boolean {
  const frame = map.frames[inner];
  return frame !== undefined && ancestorsOf(map, frame).some(({ id }) => id === outer);
}

/** One frame with the contents, qualities and outside links of both, at the higher level. */
export function meldFrames(before: AtlasMap, lost: FrameId, kept: FrameId): Edit {
  if (lost === kept || isNestedIn(before, kept, lost)) {
    return { label: 'Meld frames', apply: () => refuse('One frame is now inside the other.') };
  }
  const children = childrenOf(before, lost).map(({ id }) => id);
  return inOneStep('Meld frames', [moveFramesInto(children, kept), absorb(lost, kept)]);
}
