import { moveElements, moveFramesInto, outermostPlaced } from '../../../shared/edits/move';
import { holds, inflate, shifted } from '../../../shared/geometry/boxes';
import { minus, type Point } from '../../../shared/geometry/points';
import { boxOf } from '../../../shared/layout/extents';
import { idsOf, isIdOf, type ElementId, type PlaceId } from '../../../shared/model/ids';
import { captionsOf, containerOf, descendantsOf } from '../../../shared/model/lookup';
import { session } from '../../session/session.svelte';
import { light, outline, strokeGuide } from '../decorations';
import { offerRoom } from '../offer-room';
import { anchorOf, placesAt } from '../probe';
import type { Surface } from '../surface';
import type { Gesture, Pointer } from './gesture';
import { snapMove, type Snapped } from './snapping';

const SNAP_PX = 7;
/** A nested frame dragged no further out than this stretches its parent, and does not leave it. */
const STRETCH = 110;

/** Moves the selection. Only the scene follows the pointer; the map changes once, at the end. */
export function drag(surface: Surface, start: Pointer, grabbed: ElementId): Gesture {
  const { map } = session;
  const { scene } = surface.backdrop;
  const ids = outermostPlaced(map, session.selection);
  const carried = new Set<ElementId>(
    ids.flatMap((id) =>
      [
        id,
        ...(isIdOf('captions', id) ? [] : descendantsOf(map, id)),
        ...(isIdOf('nodes', id) ? captionsOf(map, id) : []),
      ].map((each) => (typeof each === 'string' ? each : each.id)),
    ),
  );
  const items = (surface.showsOverview ? [] : [...carried])
    .map((id) => scene.item(id))
    .filter((item) => item !== undefined && 'box' in item);
  const frames = idsOf('frames', ids);
  const regions = surface.backdrop.overview.nodes;
  const own = regions.find(({ id }) => id === grabbed)?.box ?? anchorOf(surface, grabbed);
  const home =
    isIdOf('frames', grabbed) && map.frames[grabbed] ? containerOf(map.frames[grabbed]) : undefined;
  const island = isIdOf('frames', grabbed) ? map.frames[grabbed]?.node : undefined;
  const peers = isIdOf('nodes', grabbed)
    ? regions
    : scene.standingIn(surface.area).filter(({ kind }) => kind === 'frame');
  const neighbours = peers.filter(({ id }) => id && !carried.has(id)).map(({ box }) => box);
  let snapped: Snapped = { by: { x: 0, y: 0 }, guides: [] };
  let target: PlaceId | undefined;

  const homeItem = island && scene.place(island);

  function show(by: Point, sketchy = false): void {
    if (homeItem?.kind === 'node' && !carried.has(homeItem.id))
      scene.set(homeItem.id, sketchy ? { ...homeItem, sketchy } : homeItem);
    for (const item of items) scene.set(item.id, { ...item, box: shifted(item.box, by) });
    surface.follow(
      grabbed,
      items.map(({ id }) => id),
    );
  }

  /** The other node or frame that letting go here would put the frames in. */
  function containerAt(point: Point): PlaceId | undefined {
    if (frames.length < ids.length) return undefined;
    // Its own shore follows it, so that is under the pointer wherever it goes.
    const places = placesAt(surface, point).filter((id) => !carried.has(id));
    const under = places.find((id) => id !== island) ?? places[0];
    const parent = home && isIdOf('frames', home) ? map.frames[home] : undefined;
    const isBesideParent =
      parent &&
      (!under || under === containerOf(parent)) &&
      holds(inflate(boxOf(map, parent.id), STRETCH), point);
    const container = isBesideParent ? home : (under ?? parent?.node);
    return container === home ? undefined : container;
  }

  return {
    cursor: 'grabbing',
    move({ world, alt }) {
      const wanted = minus(world, start.world);
      snapped = snapMove(
        own ?? { ...world, width: 0, height: 0 },
        wanted,
        alt ? [] : neighbours,
        SNAP_PX / surface.camera.zoom,
      );
      target = containerAt(world);
      show(snapped.by, true);
    },
    finish() {
      show({ x: 0, y: 0 });
      session.dispatch(
        target ? moveFramesInto(frames, target, snapped.by) : moveElements(ids, snapped.by),
      );
      offerRoom();
    },
    cancel: () => show({ x: 0, y: 0 }),
    paint(pen) {
      for (const guide of snapped.guides) strokeGuide(pen, surface, guide);
      const boxes = surface.showsOverview
        ? idsOf('nodes', ids).map((id) => shifted(boxOf(map, id), snapped.by))
        : [];
      for (const box of boxes) outline(pen, surface, box, surface.palette.selection);
      if (target) light(pen, surface, target, surface.palette.highlight);
    },
  };
}
