<script lang="ts">
  import type { Size } from '../../shared/geometry/boxes';
  import type { Pages } from './pdf-pages';

  const { pages, index, size }: { pages: Pages; index: number; size: Size } = $props();

  /** No line is drawn thinner than a pixel, so a small page needs more pixels than it shows. */
  const SHARPNESS = 2;

  let near = $state(false);
  let width = $state(0);
  let canvas = $state<HTMLCanvasElement>();
  let drawn = $state(false);

  function watch(page: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => (near = entries.at(-1)?.isIntersecting ?? false),
      { root: page.parentElement, rootMargin: '50%' },
    );
    observer.observe(page);
    return () => observer.disconnect();
  }

  // Only pages in or near view are drawn and kept, so that a long booklet previews as fast as a short one.
  $effect(() => {
    const shown = canvas;
    if (!shown || !width) return;
    const stop = new AbortController();
    void pages
      .draw(index, (width * Math.max(SHARPNESS, devicePixelRatio)) / size.width, stop.signal)
      .then((picture) => {
        if (!picture) return;
        [shown.width, shown.height] = [picture.width, picture.height];
        shown.getContext('2d')?.drawImage(picture, 0, 0);
        drawn = true;
      });
    return () => stop.abort();
  });
</script>

<div
  class="page"
  role="img"
  aria-label="Page {index + 1}"
  aria-busy={near && !drawn}
  style:--shape={size.width / size.height}
  bind:clientWidth={width}
  {@attach watch}
>
  {#if near}<canvas bind:this={canvas}></canvas>{/if}
</div>

<style>
  .page {
    flex: none;
    width: min(100cqw * var(--across), 100cqh * var(--down) * var(--shape));
    aspect-ratio: var(--shape);
    scroll-snap-align: start;
    background: #fff;
    box-shadow: 0 1px 5px #0005;
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
