import { centreOf } from '../../../shared/geometry/boxes';
import type { Point } from '../../../shared/geometry/points';
import { boxOf } from '../../../shared/layout/extents';
import { GAP, SEAT } from '../../../shared/layout/metrics';
import { isIdOf, type ElementId } from '../../../shared/model/ids';
import { containerOf } from '../../../shared/model/lookup';
import { commandById, runCommand } from '../../commands/command';
import { session } from '../../session/session.svelte';
import { addFrameAt, addNodeAt } from '../adding';
import { centredOn, READABLE_ZOOM } from '../camera';
import { handlesOf, idsAt, isNear, isRoomInside, placesAt, stubAt } from '../probe';
import { stage } from '../stage.svelte';
import type { Surface } from '../surface';
import { boxSelect } from './box-select';
import { drag } from './drag';
import type { Gesture, Pointer } from './gesture';
import { gripsOf, type Grip } from './grips';
import { drawLink, reattach } from './link';
import { pan } from './pan';

/** What a press of the main button will mean, once it is known whether the pointer moves. */
export interface Press {
  cursor: string;
  click(): void;
  drag(): Gesture;
}

function choose(id: ElementId | undefined, adding: boolean): void {
  const { selection } = session;
  if (!adding) session.select(id ? [id] : []);
  else if (id)
    session.select(
      selection.includes(id) ? selection.filter((other) => other !== id) : [...selection, id],
    );
}

function follow(surface: Surface, id: ElementId | undefined, { world, shift }: Pointer): void {
  if (session.seeAsPlayers) return;
  const stub = id && !shift ? stubAt(surface, id, world) : undefined;
  if (stub?.leadsTo) return session.reveal([stub.leadsTo]);
  choose(id, shift);
  const explore =
    stub && id && isIdOf('conduits', id) && stage.editable && commandById('generate.explore');
  if (explore) runCommand(explore);
}

function gripAt(surface: Surface, point: Point): Grip | undefined {
  return gripsOf(surface, session.selection).find(({ at }) => isNear(surface, at, point));
}

function pressOnHandle(
  surface: Surface,
  handled: ElementId | undefined,
  pointer: Pointer,
): Press | undefined {
  const frame = handled && isIdOf('frames', handled) && session.map.frames[handled];
  const handle = handlesOf(surface, handled).find(({ at }) => isNear(surface, at, pointer.world));
  if (!frame || !handle) return undefined;
  const { at, way } = handle;
  const seat = boxOf(session.map, frame.id);
  const beside = {
    x: centreOf(seat).x + Math.round(way.x) * (GAP.x + (seat.width + SEAT.width) / 2),
    y: centreOf(seat).y + Math.round(way.y) * (GAP.y + (seat.height + SEAT.height) / 2),
  };
  return {
    cursor: 'crosshair',
    click: () => addFrameAt(containerOf(frame), beside, frame.id),
    drag: () => drawLink(surface, frame.id, at),
  };
}

/** `handled` is the frame that is showing its handles. */
export function pressAt(surface: Surface, pointer: Pointer, handled: ElementId | undefined): Press {
  const { world } = pointer;
  const [id] = idsAt(surface, world);
  const click = (): void => follow(surface, id, pointer);
  if (!stage.editable)
    return {
      cursor: id && !session.seeAsPlayers ? 'pointer' : 'grab',
      click,
      drag: () => pan(surface, pointer),
    };

  const grip = gripAt(surface, world);
  if (grip) return { cursor: grip.cursor, click: () => undefined, drag: grip.drag };
  const onHandle = pressOnHandle(surface, handled, pointer);
  if (onHandle) return onHandle;

  const stub = id && isIdOf('conduits', id) && stubAt(surface, id, world);
  if (id && stub)
    return {
      cursor: 'pointer',
      click,
      drag: () => reattach(surface, id, stub, surface.depiction(id)?.ends ?? []),
    };
  const isPlaced = id && (isIdOf('nodes', id) || isIdOf('frames', id) || isIdOf('captions', id));
  const isHeld = isPlaced && (session.selection.includes(id) || !isRoomInside(surface, id, world));
  if (!isHeld)
    return {
      cursor: id && !isPlaced ? 'pointer' : 'default',
      click,
      drag: () => boxSelect(surface, pointer),
    };
  return {
    cursor: 'move',
    click,
    drag() {
      if (!session.selection.includes(id)) choose(id, pointer.shift);
      return drag(surface, pointer, id);
    },
  };
}

/** Fits a node, or where that would still be too small to read, shows the part that was pointed at. */
function goInto(surface: Surface, id: ElementId, point: Point): void {
  stage.camera?.fit([id]);
  if (surface.isFar) surface.look(centredOn(point, READABLE_ZOOM, surface.size));
}

export function doubleClick(surface: Surface, { world }: Pointer): void {
  const [id = placesAt(surface, world)[0]] = idsAt(surface, world);
  const grip = gripAt(surface, world);
  if (id && surface.isFar) goInto(surface, id, world);
  else if (!stage.editable) return;
  else if (grip?.reset) grip.reset();
  else if (!id && stage.entered) addFrameAt(stage.entered, world);
  else if (!id) addNodeAt(world);
  else if ((isIdOf('nodes', id) || isIdOf('frames', id)) && isRoomInside(surface, id, world))
    addFrameAt(id, world);
  else stage.renaming = id;
}
