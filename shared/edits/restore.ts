import { mapValues } from 'es-toolkit';
import type { AtlasMap } from '../model/map';
import type { Edit } from './edit';

/** Makes the map an earlier one. An id or a frame number that was given since is not given again. */
export function restoreMap(earlier: AtlasMap): Edit {
  return {
    label: 'Restore backup',
    replacesMap: true,
    apply(map, before) {
      const nodes = mapValues(earlier.nodes, (node) => {
        const given = before.nodes[node.id]?.lastFrameNumber ?? 0;
        return given > node.lastFrameNumber ? { ...node, lastFrameNumber: given } : node;
      });
      Object.assign(map, earlier, {
        nodes,
        lastId: Math.max(before.lastId, earlier.lastId),
        lastLooseFrameNumber: Math.max(before.lastLooseFrameNumber, earlier.lastLooseFrameNumber),
      });
    },
  };
}
