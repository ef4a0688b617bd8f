import { isIdOf, type FrameId, type NodeId } from '../../shared/model/ids';
import { framesOf, nodesInOrder } from '../../shared/model/lookup';
import { nameOf, type AtlasMap } from '../../shared/model/map';
import { findNamed, Names } from '../../shared/outline/names';
import { Unusable } from './outcome';

export interface FrameNames {
  /** Its name, with `#2` where an earlier frame has the same. */
  labelOf(id: FrameId): string;
  /** A frame by name, `Name #2`, `12. Name`, `Node / Frame`, its node's name, or id. */
  find(typed: string): FrameId;
}

export function frameNames(map: AtlasMap): FrameNames {
  const frames = new Names<FrameId>();
  const nodes = new Names<NodeId>();
  const ordinals = new Map<FrameId, number>();
  for (const nodeId of [...nodesInOrder(map).map((node) => node.id), undefined]) {
    if (nodeId) nodes.add(nameOf(map, nodeId), nodeId);
    for (const { id, number } of framesOf(map, nodeId))
      ordinals.set(id, frames.add(nameOf(map, id), id, number));
  }

  /** `12. Study`. A frame that is really called so comes first. */
  function findFrame(among: Names<FrameId>, typed: string): FrameId | undefined {
    const [, number, name = ''] = /^(\d+)[.):] *(.+)$/.exec(typed) ?? [];
    const isNumbered = (id: FrameId): boolean => map.frames[id]?.number === Number(number);
    // `show` prints a repeated name as `12. Study #2`.
    const namesakes = [findNamed(among, name) ?? [], among.all(name)].flat();
    return findNamed(among, typed) ?? namesakes.find(isNumbered);
  }

  function findQualified(typed: string): FrameId | undefined {
    for (const { index } of typed.matchAll(/\//g)) {
      const node = findNamed(nodes, typed.slice(0, index).trim());
      if (!node) continue;
      const inNode = new Names<FrameId>();
      for (const { id, number } of framesOf(map, node)) inNode.add(nameOf(map, id), id, number);
      const frame = findFrame(inNode, typed.slice(index + 1).trim());
      if (frame) return frame;
    }
    return undefined;
  }

  return {
    labelOf(id) {
      const ordinal = ordinals.get(id) ?? 1;
      return nameOf(map, id) + (ordinal > 1 ? ` #${ordinal}` : '');
    },
    find(typed) {
      const name = typed.trim();
      const node = findNamed(nodes, name);
      const frame =
        findFrame(frames, name) ?? findQualified(name) ?? (node && framesOf(map, node)[0]?.id);
      if (frame) return frame;
      if (isIdOf('frames', name) && map.frames[name]) return name;
      const nearest = frames.nearest(
        name.slice(name.lastIndexOf('/') + 1).replace(/^ *\d+[.):]/, ''),
      );
      throw new Unusable(
        `No frame is called “${name}”.${nearest ? ` Did you mean “${nearest}”?` : ''}`,
      );
    },
  };
}
