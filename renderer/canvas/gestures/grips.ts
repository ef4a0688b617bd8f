import { bendLinks, drawFrames, drawNodes } from '../../../shared/edits/drawing';
import type { Edit } from '../../../shared/edits/edit';
import { rimTowards } from '../../../shared/geometry/bodies';
import { centreOf, inflate } from '../../../shared/geometry/boxes';
import {
  along,
  distanceToSegment,
  lengthOf,
  wayTo,
  type Segment,
} from '../../../shared/geometry/lines';
import {
  angleBetween,
  clamp,
  distance,
  heading,
  step,
  wayAt,
  type Point,
} from '../../../shared/geometry/points';
import {
  FRAME_SIZES,
  LABEL_SIDES,
  MOST_BENDS,
  type LabelSide,
} from '../../../shared/model/drawing';
import { isIdOf, type BarrierId, type ConduitId, type ElementId } from '../../../shared/model/ids';
import { bendAt, bendPoints, canBend } from '../../../shared/scene/bends';
import { bodyOf } from '../../../shared/scene/ground';
import { SIDE_WAYS } from '../../../shared/scene/placing/beside';
import {
  isLink,
  type ViewFrame,
  type ViewItem,
  type ViewLink,
  type ViewPlace,
} from '../../../shared/views/map-view';
import { DISC_RADIUS } from '../../../shared/views/place-looks';
import { session } from '../../session/session.svelte';
import { anchorOf, HANDLE_PX, labelBoxOf } from '../probe';
import type { Surface } from '../surface';
import type { Gesture } from './gesture';
import { reattach } from './link';

/** Something on the one selected thing that can be dragged. A double click resets what it changes. */
export interface Grip {
  at: Point;
  /** A `spare` one adds a bend. */
  look: 'end' | 'bend' | 'spare' | 'size' | 'label';
  cursor: string;
  drag(): Gesture;
  reset?(): void;
}

const SIZE_CORNER = wayAt(Math.PI / 4);
const SIZE_STEP = 0.05;
/** A bend that is dropped this near to the line that the link would take without it is gone. */
const STRAIGHT_PX = 5;
/** A shorter stretch has no room for another bend. */
const LEAST_STRETCH_PX = 34;

/** Only the scene follows the pointer; the map changes once, at the end. */
function preview(
  surface: Surface,
  item: ViewItem,
  cursor: string,
  at: (point: Point) => [ViewItem, Edit],
): Gesture {
  const { scene } = surface.backdrop;
  const onIsland = (isLink(item) && item.ends[0]?.place) || item.id;
  let edit: Edit | undefined;
  function show(shown: ViewItem): void {
    if (scene.set(item.id, shown)) surface.follow(onIsland, [item.id]);
  }
  return {
    cursor,
    move({ world }) {
      const [shown, latest] = at(world);
      edit = latest;
      show(shown);
    },
    finish() {
      show(item);
      if (edit) session.dispatch(edit);
    },
    cancel: () => show(item),
  };
}

function sizeGrip(surface: Surface, frame: ViewFrame): Grip {
  const at = step(
    rimTowards(bodyOf(frame), SIZE_CORNER),
    SIZE_CORNER,
    HANDLE_PX / surface.camera.zoom,
  );
  const centre = centreOf(frame.box);
  const resized = (size: number): Edit =>
    drawFrames([frame.id], size === 1 ? 'Reset size' : 'Change size', {
      size: size === 1 ? undefined : size,
    });
  function sizedTo(point: Point): [ViewItem, Edit] {
    const wanted = frame.size + (distance(centre, point) - distance(centre, at)) / DISC_RADIUS;
    const size = Number(
      (
        Math.round(clamp(wanted, FRAME_SIZES.least, FRAME_SIZES.most) / SIZE_STEP) * SIZE_STEP
      ).toFixed(2),
    );
    return [
      { ...frame, size, box: inflate(frame.box, (size - frame.size) * DISC_RADIUS) },
      resized(size),
    ];
  }
  const cursor = 'nwse-resize';
  return {
    at,
    look: 'size',
    cursor,
    drag: () => preview(surface, frame, cursor, sizedTo),
    reset: () => session.dispatch(resized(1)),
  };
}

function labelGrips(surface: Surface, place: ViewPlace): Grip[] {
  const [box, anchor] = [labelBoxOf(surface, place.id), anchorOf(surface, place.id)];
  if (!box || !anchor) return [];
  const centre = centreOf(anchor);
  const moved = (labelSide: LabelSide | undefined): Edit => {
    const label = labelSide ? 'Move label' : 'Reset label';
    return place.kind === 'node'
      ? drawNodes([place.id], label, { labelSide })
      : drawFrames([place.id], label, { labelSide });
  };
  function movedTo(point: Point): [ViewItem, Edit] {
    const off = (side: LabelSide): number =>
      angleBetween(heading({ x: 0, y: 0 }, SIDE_WAYS[side]), heading(centre, point));
    const labelSide = LABEL_SIDES.reduce((best, side) => (off(side) < off(best) ? side : best));
    return [{ ...place, labelSide }, moved(labelSide)];
  }
  // At the end that is away from the disc, and from its size grip.
  const isRight = centreOf(box).x > centre.x + 1;
  const aside = HANDLE_PX / surface.camera.zoom;
  const at = { x: isRight ? box.x + box.width + aside : box.x - aside, y: centreOf(box).y };
  return [
    {
      at,
      look: 'label',
      cursor: 'move',
      drag: () => preview(surface, place, 'move', movedTo),
      reset: () => session.dispatch(moved(undefined)),
    },
  ];
}

function bendGrips(surface: Surface, id: BarrierId | ConduitId, link: ViewLink): Grip[] {
  const [a, b] = link.ends.map(({ place }) => place && surface.backdrop.scene.place(place));
  const line = surface.depiction(id)?.body.find((mark) => mark.kind === 'line');
  if (!a || !b || !line || !canBend(link)) return [];
  const { zoom } = surface.camera;
  const chord: Segment = [centreOf(a.box), centreOf(b.box)];
  const [bends, points] = [link.bends ?? [], bendPoints(link, chord)];
  const dragging = (index: number, replaced: number) => (): Gesture =>
    preview(surface, link, 'grabbing', (point) => {
      const without: Segment = [
        points[index - 1] ?? chord[0],
        points[index + replaced] ?? chord[1],
      ];
      const isStraight = replaced > 0 && distanceToSegment(point, without) * zoom < STRAIGHT_PX;
      const next = bends.toSpliced(index, replaced, ...(isStraight ? [] : [bendAt(point, chord)]));
      return [{ ...link, bends: next }, bendLinks([id], next)];
    });
  const stops = [0, ...points.map((point) => wayTo(line.points, point)), lengthOf(line.points)];
  const spares = (bends.length < MOST_BENDS ? stops.slice(1) : []).flatMap(
    (stop, index): Grip[] => {
      const start = stops[index] ?? 0;
      const { at } = along(line.points, (start + stop) / 2);
      return bends.length && (stop - start) * zoom < LEAST_STRETCH_PX
        ? []
        : [{ at, look: 'spare', cursor: 'grab', drag: dragging(index, 0) }];
    },
  );
  const own = points.map((at, index): Grip => ({
    at,
    look: 'bend',
    cursor: 'grab',
    drag: dragging(index, 1),
    reset: () => session.dispatch(bendLinks([id], bends.toSpliced(index, 1))),
  }));
  return [...own, ...spares];
}

/** The first wins where two are under the pointer. */
export function gripsOf(surface: Surface, selection: readonly ElementId[]): Grip[] {
  const [id] = selection.length === 1 && !surface.isFar && !session.writing ? selection : [];
  const [item, depiction] = [id && surface.backdrop.scene.item(id), surface.depiction(id)];
  if (!id || !item || !depiction) return [];
  if (item.kind === 'frame') return [sizeGrip(surface, item), ...labelGrips(surface, item)];
  if (item.kind === 'node') return labelGrips(surface, item);
  if (!isLink(item) || !(isIdOf('barriers', id) || isIdOf('conduits', id))) return [];
  const { ends } = depiction;
  return [
    ...bendGrips(surface, id, item),
    ...ends
      .filter(({ head }) => !head)
      .map((end): Grip => ({
        at: end.at,
        look: 'end',
        cursor: 'crosshair',
        drag: () => reattach(surface, id, end, ends),
      })),
  ];
}
