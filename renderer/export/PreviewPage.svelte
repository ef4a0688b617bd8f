<script lang="ts">
  import type { Size } from '../../shared/geometry/boxes';
  import { pagePicture } from './printing';

  const { index, size, stale }: { index: number; size: Size; stale: boolean } = $props();

  let near = $state(false);
  let src = $state<string>();

  function watch(page: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => (near = entries.at(-1)?.isIntersecting ?? false),
      { root: page.parentElement, rootMargin: '50%' },
    );
    observer.observe(page);
    return () => observer.disconnect();
  }

  // Only pages in or near view are drawn, so that a long booklet previews as fast as a short one.
  $effect(() => {
    if (!near || stale) return;
    let wanted = true;
    void pagePicture(index).then((picture) => {
      if (picture?.ok && wanted) src = picture.value;
      else if (picture?.ok) URL.revokeObjectURL(picture.value);
    });
    return () => (wanted = false);
  });

  $effect(() => {
    const shown = src;
    return () => shown && URL.revokeObjectURL(shown);
  });
</script>

<div class="page" style:--shape={size.width / size.height} {@attach watch}>
  {#if src}<img {src} alt="Page {index + 1}" />{/if}
</div>

<style>
  .page {
    flex: none;
    width: min(100cqw * var(--across), 100cqh * var(--down) * var(--shape));
    aspect-ratio: var(--shape);
    background: #fff;
    box-shadow: 0 1px 5px #0005;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
