<script lang="ts">
  import type { Overview } from '../../shared/scene/overview';
  import { holds, hull } from '../../shared/geometry/boxes';
  import { theme } from '../ui/theme.svelte';
  import { centredOn, fitting, penFor, seenBy, toScreen, toWorld, type Camera } from './camera';
  import { paintOverview } from './paint-overview';
  import { screenPalette } from './palettes';
  import type { Surface } from './surface';

  interface Props {
    surface: Surface;
    overview: Overview;
    camera: Camera;
  }
  const { surface, overview, camera }: Props = $props();

  const SIZE = { width: 148, height: 96 };
  /** On a large map it is painted again only once the edits pause. */
  const REPAINT_MS = 250;
  let canvas: HTMLCanvasElement | undefined = $state();
  const whole = $derived(hull(overview.nodes.map(({ box }) => box)));
  const own = $derived(fitting(whole, SIZE, 0.12, 6, 0));
  const area = $derived(seenBy(camera, surface.size));
  const corner = $derived(toScreen(own, area));

  $effect(() => {
    const [target, from, palette, shown] = [canvas, own, screenPalette(theme.value), overview];
    const paint = (): void => {
      const pen = target && penFor(target, from, SIZE, palette.paper);
      const easel = pen && { pen, area: seenBy(from, SIZE), zoom: from.zoom, palette };
      if (easel && !paintOverview(easel, shown, { names: false })) timer = setTimeout(paint);
    };
    let timer = setTimeout(paint, shown.nodes.length > 50 ? REPAINT_MS : 0);
    return () => clearTimeout(timer);
  });

  function goTo(event: PointerEvent): void {
    if (event.type === 'pointerdown') canvas?.setPointerCapture(event.pointerId);
    if (canvas?.hasPointerCapture(event.pointerId))
      surface.look(
        centredOn(toWorld(own, { x: event.offsetX, y: event.offsetY }), camera.zoom, surface.size),
      );
  }
</script>

{#if overview.nodes.length > 0 && !holds(area, whole)}
  <div
    class="minimap"
    role="img"
    aria-label="Minimap"
    style:width="{SIZE.width}px"
    style:height="{SIZE.height}px"
  >
    <canvas bind:this={canvas} onpointerdown={goTo} onpointermove={goTo}></canvas>
    <div
      style:translate="{corner.x}px {corner.y}px"
      style:width="{Math.max(4, area.width * own.zoom)}px"
      style:height="{Math.max(4, area.height * own.zoom)}px"
    ></div>
  </div>
{/if}

<style>
  .minimap {
    position: absolute;
    right: 10px;
    bottom: 10px;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--bg);
  }
  canvas {
    width: 100%;
    height: 100%;
    cursor: pointer;
  }
  .minimap > div {
    position: absolute;
    top: 0;
    left: 0;
    border: 1.5px solid var(--text);
    border-radius: 2px;
    pointer-events: none;
    will-change: translate;
  }
</style>
