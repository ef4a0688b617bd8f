import { hashText } from '../../shared/dice/hash';
import { centreOf, hull, inflate, overlaps } from '../../shared/geometry/boxes';
import type { Segment } from '../../shared/geometry/lines';
import { letteredFrom } from '../../shared/scene/drawing/drawn';
import { solid, type ShapeMark } from '../../shared/scene/marks';
import type { Overview, Region, Sketch } from '../../shared/scene/overview';
import { readableAt } from '../../shared/scene/readable';
import { paintMark } from './paint';
import { paintLabels, type Easel, type Owned } from './paint-scene';

/** Below this zoom, a vast map is shown as its overview. */
export const OVERVIEW_BELOW = 0.27;
const MOST_DISCS = 4000;
const MOST_NAMES = 1500;
/** With more nodes than this in view, they are only patches, and only some have their names. */
const CROWD = 260;
/** Islands that are not yet sketched get this much of a frame, and are patches until their turn. */
const BUDGET_MS = 12;
/** On screen, how wide an island must be for a shore. */
const LEAST_ISLAND_PX = 22;
/** With so many islands in view, frames get their names at a nearer zoom than on a small map. */
const NAMES_LATER = 1.8;
const NO_NODE = { tint: undefined, level: undefined };

const coasts = new WeakMap<Sketch, ShapeMark>();
const sketched = new WeakSet<Region>();

function strokeLines({ pen, area }: Easel, lines: readonly Segment[]): void {
  for (const [a, b] of lines) {
    if (!overlaps(area, inflate(hull([a, b]), 1))) continue;
    pen.beginPath();
    pen.moveTo(a.x, a.y);
    pen.lineTo(b.x, b.y);
    pen.stroke();
  }
}

function paintPatch({ pen, palette }: Easel, region: Region): void {
  const { x, y, width, height } = inflate(
    region.box,
    -0.08 * Math.min(region.box.width, region.box.height),
  );
  pen.fillStyle = palette.inksOf(region.node() ?? NO_NODE).ripple;
  pen.globalAlpha = 0.55;
  pen.fillRect(x, y, width, height);
  pen.globalAlpha = 1;
}

/** Gives how many discs it painted. */
function paintIsland(easel: Easel, region: Region, mostDiscs: number): number {
  const { pen, area, zoom, palette } = easel;
  const sketch = region.sketch();
  const coast = coasts.get(sketch) ?? {
    kind: 'shape',
    rings: sketch.coast(),
    fill: 'land',
    stroke: solid('shore', 6),
  };
  coasts.set(sketch, coast);
  const inks = palette.inksOf(region.node() ?? NO_NODE);
  paintMark(pen, coast, inks, zoom);
  const discs = sketch.discs.filter(({ box, nests }) => !nests && overlaps(box, area));
  if (discs.length > mostDiscs) return 0;
  pen.strokeStyle = inks.ripple;
  pen.lineWidth = 1 / zoom;
  strokeLines(easel, sketch.corridors);
  for (const disc of discs) {
    const { x, y, width } = inflate(disc.box, -disc.box.width * 0.15);
    pen.fillStyle = palette.inksOf(disc).rim;
    // A dot of a few pixels looks the same either way, and a square is much quicker.
    if (width * zoom < 4) pen.fillRect(x, y, width, width);
    else {
      pen.beginPath();
      pen.arc(x + width / 2, y + width / 2, width / 2, 0, 2 * Math.PI);
      pen.fill();
    }
  }
  return discs.length;
}

function paintNames(easel: Easel, seen: Region[]): void {
  const { area, zoom } = easel;
  const owned = (region: Region, labels: Owned['label'][]): Owned[] =>
    labels.map((label) => ({ label, owner: { ...(region.node() ?? NO_NODE), id: region.id } }));
  // Every so many, so that the same ones are named all the while that the view pans.
  const titled =
    seen.length > CROWD
      ? seen.filter(
          ({ id }) => hashText(id ?? '') % 2 ** Math.ceil(Math.log2(seen.length / CROWD)) === 0,
        )
      : seen;
  const names = seen
    .filter(
      (region) =>
        sketched.has(region) && zoom >= letteredFrom(region.id && region.box) * NAMES_LATER,
    )
    .flatMap((region) =>
      owned(
        region,
        region
          .sketch()
          .names()
          .filter(({ anchor }) => overlaps(anchor, area)),
      ),
    )
    .sort((a, b) => b.label.importance - a.label.importance)
    .slice(0, MOST_NAMES);
  paintLabels(
    easel,
    readableAt([...titled.flatMap((region) => owned(region, region.title())), ...names], [], zoom),
  );
}

/** Says whether it is finished. If not, painting again will show more. */
export function paintOverview(
  easel: Easel,
  { nodes, conduits }: Overview,
  { names = true } = {},
): boolean {
  const { pen, area, zoom, palette } = easel;
  const seen = nodes.filter(({ box }) => overlaps(box, area));
  const isCrowded = seen.length > CROWD;
  pen.setLineDash([]);
  pen.strokeStyle = palette.conduit;
  pen.lineWidth = (seen.length > 40 || !names ? 1 : 2) / zoom;
  strokeLines(
    easel,
    conduits.flatMap(([first, ...others]) =>
      others.map((other): Segment => [centreOf((first ?? other).box), centreOf(other.box)]),
    ),
  );

  let [discsLeft, spent, isFinished] = [MOST_DISCS, 0, true];
  for (const region of seen) {
    const isPatch = region.id && (isCrowded || region.box.width * zoom < LEAST_ISLAND_PX);
    const mustWait = !isPatch && !sketched.has(region) && spent > BUDGET_MS;
    if (isPatch || mustWait) paintPatch(easel, region);
    else {
      const start = performance.now();
      discsLeft -= paintIsland(easel, region, discsLeft);
      if (!sketched.has(region)) spent += performance.now() - start;
      sketched.add(region);
    }
    isFinished &&= !mustWait;
  }
  if (names) paintNames(easel, seen);
  return isFinished;
}
