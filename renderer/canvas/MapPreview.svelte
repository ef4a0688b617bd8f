<script lang="ts">
  import { hull, inflate, type Box } from '../../shared/geometry/boxes';
  import type { ElementId } from '../../shared/model/ids';
  import type { AtlasMap } from '../../shared/model/map';
  import { overviewOfView } from '../../shared/scene/overview';
  import { Scene } from '../../shared/scene/scene';
  import { gmView } from '../../shared/views/gm-view';
  import type { PlayerView } from '../../shared/views/player-view-types';
  import { viewForPlayers } from '../../shared/views/players-map-view';
  import { emblems } from '../ui/emblems.svelte';
  import { theme } from '../ui/theme.svelte';
  import { fitting, panned, penFor, seenBy, type Camera } from './camera';
  import { fontsReady } from './fonts';
  import { Wheel } from './gestures/wheel';
  import { OVERVIEW_BELOW, paintOverview } from './paint-overview';
  import {
    labelsAt,
    paintBodies,
    paintDetails,
    paintGlow,
    paintLabels,
    paintVoid,
  } from './paint-scene';
  import { screenPalette } from './palettes';

  interface Props {
    map: AtlasMap | PlayerView;
    /** What to fit in the box, if not all of it. */
    focus?: readonly ElementId[];
    highlight?: readonly ElementId[];
    /** How large it may be drawn. */
    mostZoom?: number;
    label?: string;
    /** In that style, whatever the theme. */
    luminous?: boolean;
    fading?: { ids: readonly ElementId[]; opacity: number };
  }
  const {
    map,
    focus = [],
    highlight = [],
    mostZoom = 1,
    label = 'Preview of the map',
    luminous = false,
    fading,
  }: Props = $props();
  const wheel = new Wheel();

  /** Up to this many frames are drawn in full however small they come out. */
  const FEW_FRAMES = 150;
  const MARGIN_PX = 26;

  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);
  let repaints = $state(0);
  const view = $derived('audience' in map ? viewForPlayers(map) : gmView(map));
  const scene = $derived(new Scene(view));
  const overview = $derived(overviewOfView(view));

  /** Fitted anew whenever the map, the focus or the size changes; moved by hand in between. */
  let camera: Camera = $derived.by(() => {
    const focused = focus.flatMap((id) => scene.depiction(id)?.bounds ?? []);
    const all = (): Box[] =>
      view.frames.length <= FEW_FRAMES
        ? scene.depictions().map(({ bounds }) => bounds)
        : [...view.nodes, ...view.frames].map(({ box }) => box);
    return fitting(
      focused.length > 0 ? inflate(hull(focused), 90) : hull(all()),
      { width, height },
      mostZoom,
      MARGIN_PX,
    );
  });

  $effect(() => {
    void [fontsReady.count, emblems.loads, repaints];
    const [size, palette] = [{ width, height }, screenPalette(luminous ? 'dark' : theme.value)];
    const pen = width > 0 && penFor(canvas, camera, size, palette.paper);
    if (!pen) return;
    const easel = { pen, area: seenBy(camera, size), zoom: camera.zoom, palette };
    if (camera.zoom < OVERVIEW_BELOW && view.frames.length > FEW_FRAMES) {
      const again = paintOverview(easel, overview) ? 0 : requestAnimationFrame(() => repaints++);
      return () => cancelAnimationFrame(again);
    }
    const depictions = scene.depictions(easel.area);
    paintVoid(easel);
    const faint = new Set<ElementId | undefined>(fading?.ids);
    const faded = (id: ElementId | undefined, paint: () => void): void => {
      pen.globalAlpha = fading && faint.has(id) ? fading.opacity : 1;
      paint();
      pen.globalAlpha = 1;
    };
    for (const each of depictions) faded(each.id, () => paintBodies(easel, [each]));
    for (const depiction of depictions)
      if (depiction.kind !== 'party' && highlight.includes(depiction.id))
        paintGlow(easel, depiction, palette.highlight, 6);
    for (const each of depictions) faded(each.id, () => paintDetails(easel, [each]));
    for (const each of labelsAt(depictions, camera.zoom))
      faded(each.entry.owner.id, () => paintLabels(easel, [each]));
  });

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    camera = wheel.turn(camera, event, { x: event.offsetX, y: event.offsetY });
  }

  function onpointermove(event: PointerEvent): void {
    if (canvas.hasPointerCapture(event.pointerId))
      camera = panned(camera, { x: event.movementX, y: event.movementY });
  }
</script>

<div role="img" aria-label={label} bind:clientWidth={width} bind:clientHeight={height}>
  <canvas
    bind:this={canvas}
    {onwheel}
    {onpointermove}
    onpointerdown={(event) => canvas.setPointerCapture(event.pointerId)}
  ></canvas>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
    min-height: 120px;
    background: var(--bg);
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: grab;
  }
</style>
