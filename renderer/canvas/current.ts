import { fail, ok, type Result } from '../../shared/base/result';
import type { Step } from '../../shared/edits/directions';
import { overlaps } from '../../shared/geometry/boxes';
import type { Point } from '../../shared/geometry/points';
import { boxOf } from '../../shared/layout/extents';
import { idsOf, isA, isIdOf, type ElementId, type NodeId } from '../../shared/model/ids';
import { barriersAt, framesOf, nodesInOrder } from '../../shared/model/lookup';
import { findElement } from '../../shared/model/map';
import type { Frame } from '../../shared/model/places';
import { placesOf } from '../../shared/model/whereabouts';
import { selected, selectedAlone } from '../commands/targets';
import { session } from '../session/session.svelte';
import { stage } from './stage.svelte';
import { trail } from './trail.svelte';

/** The selected frame, or the one that the selected thing is in or leads from. */
export function currentFrame(): Frame | undefined {
  const { map } = session;
  const only = selectedAlone();
  const element = only && findElement(map, only);
  if (!element || isA(element, 'waivers')) return undefined;
  if (isA(element, 'frames')) return element;
  const frames = idsOf('frames', placesOf(map, element.id));
  const id = frames.find((frame) => frame === trail.step?.frame) ?? frames[0];
  return id && map.frames[id];
}

/** A selected node with just one frame stands for that frame. */
export function needFrame(): Result<Frame> {
  const only = selectedAlone();
  const inNode = only && isIdOf('nodes', only) ? framesOf(session.map, only) : [];
  const frame = inNode.length === 1 ? inNode[0] : currentFrame();
  return frame ? ok(frame) : fail('Select a frame first.');
}

/** Where the pointer is, if it is over this node. With no node, anywhere on the map will do. */
export function pointerIn(node: NodeId | undefined): Point | undefined {
  const { pointer } = stage;
  const isOver =
    pointer && (!node || overlaps(boxOf(session.map, node), { ...pointer, width: 1, height: 1 }));
  return isOver ? pointer : undefined;
}

/** The node that is selected, holds the selection, is entered, or is under the pointer. */
export function currentNode(): NodeId | undefined {
  const { map } = session;
  const [first] = selected('frames');

  return (
    selected('nodes')[0] ??
    (currentFrame() ?? (first && map.frames[first]))?.node ??
    (stage.entered && map.nodes[stage.entered]?.id) ??
    nodesInOrder(map).find(({ id }) => pointerIn(id))?.id
  );
}

/** The selected links. On a frame, the one just walked or made, or else its only barrier. */
export function currentLinks(): ElementId[] {
  const links = session.selection.filter((id) => isIdOf('barriers', id) || isIdOf('conduits', id));
  const frame = currentFrame();
  if (links.length > 0 || !frame) return links;
  const walked = trail.step?.frame === frame.id ? trail.step.link : undefined;
  if (walked && findElement(session.map, walked)) return [walked];
  const barriers = barriersAt(session.map, frame.id);
  return barriers.length === 1 ? barriers.map(({ id }) => id) : [];
}

export function goTo(step: Step): void {
  trail.step = step;
  session.select([step.frame]);
  stage.camera?.keepInView(step.frame);
}
