import { untrack } from 'svelte';
import { centreOf, holds, hull, inflate, type Box } from '../../shared/geometry/boxes';
import { CARD_EXTENT } from '../../shared/layout/extents';
import { boxesAround, placesOf } from '../../shared/layout/whereabouts';
import type { Point } from '../../shared/model/fields';
import { isIdOf, type ElementId, type NodeId } from '../../shared/model/ids';
import { captionsOf } from '../../shared/model/lookup';
import type { AtlasMap } from '../../shared/model/map';
import { stillBackdrop } from '../../shared/scene/backdrop';
import { LiveBackdrop } from '../../shared/scene/live-backdrop';
import { gmView, neighboursOf } from '../../shared/views/gm-view';
import { inPlane } from '../../shared/views/in-plane';
import { partOf } from '../../shared/views/part';
import { playerView } from '../../shared/views/player-view';
import { viewForPlayers } from '../../shared/views/players-map-view';
import { session } from '../session/session.svelte';
import { centredOn, fitting, panned, zoomed } from './camera';
import { OVERVIEW_BELOW } from './paint-overview';
import { stage, type StageCamera } from './stage.svelte';
import { Surface } from './surface';

/** Something that is revealed is shown at least this large, where it fits. */
const READABLE_ZOOM = 0.7;
/** Room round a frame for its labels and stubs. */
const AIR = 70;
/** Up to this size, the stubs and labels that stick out of the nodes are worth fitting too. */
const SMALL_MAP = 4000;

/** Keeps a surface showing what the session says, and moves its camera. */
export class Display implements StageCamera {
  readonly surface: Surface;
  #live: LiveBackdrop | undefined;
  /** What was last drawn from. */
  #sources: unknown[] = [];
  /** A change of this is a change of scene, and the view is fitted to it. */
  #subject = '';

  constructor(container: HTMLElement, canvas: HTMLCanvasElement) {
    this.surface = new Surface(
      container,
      canvas,
      stillBackdrop({ nodes: [], frames: [], links: [], captions: [] }),
    );
  }

  /** Run as an effect, and before anything that must see the latest edit. */
  follow(): void {
    const { shownMap, plane, seeAsPlayers, loads } = session;
    const { playerOptions } = stage;
    const entered = stage.entered && shownMap.nodes[stage.entered]?.id;
    const subject = [loads, seeAsPlayers, entered].join();
    const sources = [shownMap, plane, playerOptions, subject];
    if (
      this.surface.size.width === 0 ||
      sources.every((source, index) => source === this.#sources[index])
    )
      return;
    this.#sources = sources;
    untrack(() => {
      const isNew = subject !== this.#subject;
      this.#subject = subject;
      if (isNew) this.#live = undefined;
      let redrawn: string[] | undefined;
      if (seeAsPlayers)
        this.surface.backdrop = stillBackdrop(
          viewForPlayers(playerView(shownMap, { plane, ...playerOptions })),
        );
      else redrawn = this.#drawForGm(inPlane(shownMap, plane), entered);
      if (isNew) {
        this.surface.mounted.clear();
        this.fit();
      }
      this.surface.refresh(redrawn ?? []);
      this.surface.onmove();
    });
  }

  fit(ids?: readonly ElementId[]): void {
    this.follow();
    const box = (ids && this.#boxAround(ids)) ?? this.#everything();
    this.surface.look(fitting(box, this.surface.size));
  }

  /** Shows things at a readable size, moving no more than it must. */
  reveal(ids: readonly ElementId[]): void {
    const { shownMap: map } = session;
    const nodes = ids
      .flatMap((id) => placesOf(map, id))
      .map((id) => (isIdOf('nodes', id) ? id : map.frames[id]?.node));
    if (stage.entered && nodes.length > 0 && !nodes.includes(stage.entered))
      stage.entered = new Set(nodes).size === 1 ? nodes[0] : undefined;
    this.follow();
    const box = this.#boxAround(ids);
    if (!box) return;
    const { camera, size, area } = this.surface;
    const zoom = fitting(box, size, Math.max(camera.zoom, READABLE_ZOOM)).zoom;
    const isLegible = camera.zoom >= Math.min(zoom, (OVERVIEW_BELOW + READABLE_ZOOM) / 2);
    if (!isLegible || !holds(area, inflate(box, -AIR)))
      this.surface.look(centredOn(centreOf(box), zoom, size));
  }

  keepInView(id: ElementId): void {
    this.follow();
    const box = this.#boxAround([id]);
    const { camera, area, isFar } = this.surface;
    if (!box) return;
    if (isFar || box.width > area.width || box.height > area.height) return this.reveal([id]);
    const overhang = (axis: 'x' | 'y', size: 'width' | 'height'): number =>
      Math.max(0, area[axis] - box[axis]) -
      Math.max(0, box[axis] + box[size] - area[axis] - area[size]);
    this.surface.look(
      panned(camera, {
        x: overhang('x', 'width') * camera.zoom,
        y: overhang('y', 'height') * camera.zoom,
      }),
    );
  }

  zoomBy(factor: number): void {
    const { camera, size } = this.surface;
    this.surface.look(zoomed(camera, factor, { x: size.width / 2, y: size.height / 2 }));
  }

  centre(): Point {
    return centreOf(this.surface.area);
  }

  #drawForGm(map: AtlasMap, entered: NodeId | undefined): string[] | undefined {
    if (entered) {
      const view = partOf(gmView(map, new Set([entered, ...neighboursOf(map, entered)])), [
        entered,
      ]);
      this.surface.backdrop = stillBackdrop(view);
      return session.selection.slice(0, 50);
    }
    const redrawn = this.#live?.update(map);
    this.surface.backdrop = this.#live ??= new LiveBackdrop(map);
    return redrawn;
  }

  #boxAround(ids: readonly ElementId[]): Box | undefined {
    const boxes = session.seeAsPlayers
      ? []
      : ids.flatMap((id) => boxesAround(session.shownMap, id));
    return boxes.length > 0 ? inflate(hull(boxes), AIR) : undefined;
  }

  #everything(): Box {
    const { backdrop } = this.surface;
    const { shownMap: map } = session;
    const isWholeMap = backdrop === this.#live;
    const captions = isWholeMap
      ? captionsOf(map, undefined).flatMap(({ id }) => boxesAround(map, id))
      : [];
    const boxes = [...backdrop.overview.nodes.map(({ box }) => box), ...captions];
    if (boxes.length === 0) return CARD_EXTENT;
    const all = hull(boxes);
    if (Math.max(all.width, all.height) > SMALL_MAP) return all;
    backdrop.cover(all);
    return hull([all, ...backdrop.scene.figures().map(({ bounds }) => bounds)]);
  }
}
