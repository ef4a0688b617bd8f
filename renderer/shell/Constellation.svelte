<script lang="ts">
  const DISCS = [
    [40, 76],
    [122, 76],
    [80, 126],
    [250, 36],
    [292, 88],
  ];
  /** Round-ended strokes through the discs make the land, and wider ones under them its shore. */
  const LAND = 'M40 76H122L80 126ZM250 36L292 88';
  const CORRIDORS = 'M40 76H122L80 126M250 36L292 88';
  const CONDUIT = 'M122 76C190 84 186 30 250 36';
</script>

<!-- A small map in the product's own notation, as the welcome screen's picture. -->
<svg viewBox="0 0 340 160" aria-hidden="true">
  <path class="line shore" stroke-width="55" d={LAND} />
  <path class="line land" stroke-width="51" d={LAND} />
  <path class="line shore" stroke-width="7" d={CORRIDORS} />
  <path class="line land" stroke-width="4" d={CORRIDORS} />
  <path class="line conduit" d={CONDUIT} />
  <path class="line beads" d={CONDUIT} />
  <path class="line tether" d="M292 88L272 136" />
  {#each DISCS as [cx, cy] (cx)}
    <circle class="disc" {cx} {cy} r="15" />
    <circle class="emblem" {cx} {cy} r="4" />
  {/each}
  <path class="disc" d="M78 69h6v14h-6z" />
  <path class="emblem" d="M268 134l10 10-10 10-10-10z" />
</svg>

<style>
  .line {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .shore {
    stroke: var(--border-strong);
  }
  .land {
    stroke: var(--surface);
  }
  .disc {
    fill: var(--raised);
    stroke: var(--border-strong);
    stroke-width: 1.5;
  }
  .emblem {
    fill: var(--accent);
  }
  .conduit {
    stroke: var(--accent);
    stroke-width: 4;
  }
  .beads {
    stroke: var(--surface);
    stroke-dasharray: 0 7;
    stroke-width: 2;
  }
  .tether {
    stroke: var(--accent);
    stroke-dasharray: 0 4;
    stroke-width: 1.5;
  }
</style>
