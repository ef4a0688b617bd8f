<script lang="ts">
  const NODES = [
    { x: 2, y: 44, width: 168, height: 112 },
    { x: 222, y: 4, width: 116, height: 112 },
  ];
  const FRAMES = [
    [18, 62],
    [106, 62],
    [62, 112],
    [238, 22],
    [274, 72],
  ];
</script>

<!-- A small map in the product's own notation, as the welcome screen's picture. -->
<svg viewBox="0 0 340 160" aria-hidden="true">
  {#each NODES as node (node.x)}<rect class="node" rx="14" {...node} />{/each}
  <path class="barrier" d="M42 75H130L86 125M262 35l36 50" />
  <path class="barrier" stroke-dasharray="3 4" d="M42 75l44 50" />
  <path class="conduit" d="M154 75C200 75 192 35 238 35" />
  <path class="conduit" stroke-dasharray="1 8" d="M298 98v44" />
  {#each FRAMES as [x, y] (x)}<rect class="frame" {x} {y} width="48" height="26" rx="6" />{/each}
  <path class="frame" d="M82 70h8v10h-8z" />
  <path class="vertice" d="M42 68l7 12H35z" />
</svg>

<style>
  .node {
    fill: var(--surface);
    stroke: var(--border);
  }
  .frame {
    fill: var(--raised);
    stroke: var(--border-strong);
    stroke-width: 1.5;
  }
  .barrier {
    fill: none;
    stroke: var(--border-strong);
    stroke-width: 1.5;
  }
  .conduit {
    fill: none;
    stroke: var(--accent);
    stroke-width: 4;
    stroke-linecap: round;
  }
  .vertice {
    fill: var(--accent);
  }
</style>
